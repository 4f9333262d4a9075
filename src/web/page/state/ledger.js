// Ways to read the list of an evening's wins.

/** @import { Win } from "../connection/events.js" */

/** The wins of each prize of each draw, in the order given. @param {Win[]} wins */
export function prizesOf(wins) {
	/** @type {Map<string, {id: number, reward: string, wins: Win[]}>} */
	const prizes = new Map();
	for (const win of wins) {
		const key = `${win.id} ${win.reward}`;
		const prize = prizes.get(key) ?? { id: win.id, reward: win.reward, wins: [] };
		prize.wins.push(win);
		prizes.set(key, prize);
	}
	return [...prizes.values()];
}

/** Each person's latest prize, which is the one that a redraw takes back. @param {Win[]} wins */
export function latestWins(wins) {
	const standing = wins.filter(({ forfeited }) => !forfeited);
	return new Set(new Map(standing.map((win) => [win.name, win])).values());
}

/** How many wins each person has, most first. @param {Win[]} wins */
export function winCounts(wins) {
	/** @type {Map<string, number>} */
	const counts = new Map();
	for (const { name, forfeited } of wins) {
		if (!forfeited) counts.set(name, (counts.get(name) ?? 0) + 1);
	}
	return [...counts].sort(([, a], [, b]) => b - a);
}
