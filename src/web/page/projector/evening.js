// The evening's winners, as the hall is shown them.

import { timesText } from "../state/outcome.js";

/** @import { Group, Win } from "../connection/events.js" */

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
