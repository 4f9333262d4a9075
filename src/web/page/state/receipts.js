// The receipts of finished draws, which name everyone even where a summary does not.

import { spellsBlank } from "../connection/lines.js";

/** @import { Connection, Reply } from "../connection/connection.js" */
/** @import { Receipt, Reveal } from "../connection/events.js" */

const MOST_KEPT = 12;

export class Receipts {
	#connection;
	/** @type {Map<number, Reply>} */
	#kept = new Map();

	/** @param {Connection} connection */
	constructor(connection) {
		this.#connection = connection;
		// A restarted server with no history counts from one again.
		connection.on("welcome", () => this.#kept.clear());
		// A void draw's receipt says so.
		connection.on("undone", () => this.#kept.clear());
		connection.on("redone", () => this.#kept.clear());
	}

	/** @param {number} id */
	async get(id) {
		const reply = this.#kept.get(id) ?? (await this.#connection.ask(`/receipt ${id}`));
		if (reply.receipt) this.#kept.set(id, { receipt: reply.receipt });
		if (this.#kept.size > MOST_KEPT) this.#kept.delete([...this.#kept.keys()][0]);
		return reply;
	}
}

/**
 * All the results of a draw, as if they had been revealed at once.
 * @param {Receipt} receipt
 * @returns {Reveal}
 */
export function revealOf(receipt) {
	const { rewards, blanks } = receipt;
	/** @type {Map<string, number>} */
	const counts = new Map();
	for (const reward of rewards) counts.set(reward, (counts.get(reward) ?? 0) + 1);
	return {
		results: [...asGiven(receipt, receipt.results)].map(([name, reward]) => ({ name, reward })),
		counts: [...counts].map(([reward, count]) => ({ reward, count })),
		blanks: blanks ?? [...counts.keys()].filter(spellsBlank),
	};
}

/**
 * Each result by name. In a ring, a giver takes over the receiver of whoever was removed.
 * @param {Receipt} receipt
 * @param {string[]} results As drawn.
 */
export function asGiven({ kind, names, removed = [] }, results) {
	const given = new Map(names.map((name, column) => [name, results[column]]));
	if (kind !== "ring") return given;
	const givers = new Map(names.map((name, column) => [results[column], name]));
	for (const name of removed) {
		const [giver, receiver] = [givers.get(name), given.get(name)];
		if (giver === undefined || receiver === undefined) continue;
		given.set(giver, receiver);
		givers.set(receiver, giver);
		given.delete(name);
		if (giver === receiver) given.delete(giver);
	}
	return given;
}
