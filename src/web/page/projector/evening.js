// The evening's winners, as the hall is shown them.

import { timesText } from "../state/outcome.js";

/** @import { Group, Win } from "../connection/events.js" */

/** The room's wins, after any that it lost in a restart while this page stayed open. */
export class Evening {
	#room;
	/** @type {Win[]} */
	#forgotten = [];

	/** @param {import("../state/room.js").Room} room */
	constructor(room) {
		this.#room = room;
		/** @type {Win[]} */
		let unsaved = [];
		let knownCode = "";
		room.on("lost", () => (unsaved = room.rules.save ? [] : room.wins));
		room.on("welcome", ({ screen_code = "" }) => {
			// Only a room that has opened anew has another code.
			if (screen_code !== knownCode) this.#forgotten = this.#forgotten.concat(unsaved);
			knownCode = screen_code;
		});
		room.on("reset", () => (this.#forgotten = []));
		room.on("undone", ({ ids }) => {
			this.#forgotten = this.#forgotten.filter(({ id }) => !ids.includes(id));
		});
	}

	get wins() {
		const { wins } = this.#room;
		// A server with no history counts from one again, and so begins another evening.
		const firstId = wins[0]?.id ?? Infinity;
		return [...this.#forgotten.filter(({ id }) => id < firstId), ...wins];
	}
}

/**
 * One group for each prize, however many draws it took. The one that was begun last comes first,
 * since an evening builds up to its best prize.
 * @param {Win[]} wins
 * @returns {Group[]}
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
			names: [...times].map(([name, count]) => timesText(name, count)),
			count: times.size,
		}));
}
