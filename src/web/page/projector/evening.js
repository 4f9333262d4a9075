// The evening's winners, as the hall is shown them.

/** @import { Win } from "../connection/events.js" */
/** @import { Card } from "./lists.js" */

/** @param {{id: number, name: string}} win */
const keyOf = ({ id, name }) => `${id} ${name}`;

/** The server's wins, after any that it lost in a restart while this page stayed open. */
export class Evening {
	#room;
	/** @type {Win[]} */
	#forgotten = [];
	/** The draws that this page saw voided. @type {Set<number>} */
	#void = new Set();
	/** The keys of the wins that were given up for a redraw. @type {Set<string>} */
	#forfeited = new Set();

	/** @param {import("../state/room.js").Room} room */
	constructor(room) {
		this.#room = room;
		/** @type {Win[]} */
		let unsaved = [];
		let knownCode = "";
		room.on("lost", () => (unsaved = room.rules.save ? [] : room.wins));
		room.on("welcome", ({ screen_code = "" }) => {
			// Only a room that has opened anew has another code.
			if (screen_code !== knownCode) {
				this.#forgotten = this.#standingForgotten.concat(unsaved);
				this.#void.clear();
			}
			knownCode = screen_code;
		});
		room.on("reset", () => (this.#forgotten = []));
		room.on("undone", ({ ids }) => ids.forEach((id) => this.#void.add(id)));
		room.on("redone", ({ ids }) => ids.forEach((id) => this.#void.delete(id)));
		room.on("forfeited", (win) => this.#forfeited.add(keyOf(win)));
		room.on("winners", ({ wins }) => {
			this.#forfeited = new Set(wins.filter(({ forfeited }) => forfeited).map(keyOf));
		});
	}

	get wins() {
		const { wins } = this.#room;
		// A server with no history counts from one again, and so begins another evening.
		const firstId = wins[0]?.id ?? Infinity;
		return [...this.#standingForgotten.filter(({ id }) => id < firstId), ...wins];
	}

	get #standingForgotten() {
		return this.#forgotten.filter(({ id }) => !this.isVoid(id));
	}

	/** @param {number} id */
	isVoid(id) {
		return this.#void.has(id);
	}

	/** @param {number[]} ids Of draws. */
	standingIn(ids) {
		return this.wins.filter(({ id, forfeited }) => ids.includes(id) && !forfeited);
	}

	/** Asks the server for the wins, which include those revealed so far in a draw under way. */
	refresh() {
		return this.#room.connection.ask("/winners quiet");
	}

	/** The wins that were forfeited until now, and that the server says stand again. */
	async restored() {
		const before = new Set(this.#forfeited);
		await this.refresh();
		return this.wins.filter((win) => !win.forfeited && before.has(keyOf(win)));
	}
}

/**
 * One group for each prize, however many draws it took. The one that was begun last comes first,
 * since an evening builds up to its best prize.
 * @param {Win[]} wins
 * @returns {Card[]}
 */
export function prizeGroups(wins) {
	/** @type {Map<string, {firstDraw: number, times: Map<string, number>}>} */
	const prizes = new Map();
	for (const { id, reward, name, forfeited } of wins) {
		const prize = prizes.get(reward) ?? { firstDraw: id, times: new Map() };
		prizes.set(reward, prize);
		if (!forfeited) prize.times.set(name, (prize.times.get(name) ?? 0) + 1);
	}
	return [...prizes]
		.filter(([, { times }]) => times.size > 0)
		.sort(([, a], [, b]) => b.firstDraw - a.firstDraw)
		.map(([reward, { times }]) => ({
			reward,
			names: [...times.keys()],
			times: [...times.values()],
			count: times.size,
		}));
}
