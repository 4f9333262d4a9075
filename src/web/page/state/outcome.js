// The results of one draw, as far as the viewer has been shown them.

import { language, someOf } from "../words/words.js";

/** @import { Events, Group } from "../connection/events.js" */

const naturally = new Intl.Collator(language, { numeric: true }).compare;

export class Outcome {
	/** Each player's reward. @type {Map<string, string>} */
	rewards = new Map();
	/** @type {Set<string>} */
	blanks = new Set();
	/** How many rewards a big room's summary left out. */
	omitted = 0;
	/** From summaries, which keep the order that the host typed. @type {Map<string, number>} */
	#counts = new Map();

	/** @param {Events["results"]} event */
	add({ results, blanks, counts = [], omitted = 0 }) {
		for (const { name, reward } of results) this.rewards.set(name, reward);
		for (const { reward, count } of counts) this.#counts.set(reward, count);
		for (const blank of blanks) this.blanks.add(blank);
		this.omitted = omitted;
	}

	/** Who got each reward, with blanks last. @returns {Group[]} */
	groups() {
		const rewards = [...this.#counts.keys(), ...[...this.rewards.values()].sort(naturally)];
		const winners = new Map(rewards.map((reward) => [reward, /** @type {string[]} */ ([])]));
		for (const [name, reward] of this.rewards) winners.get(reward)?.push(name);
		return [...winners]
			.map(([reward, names]) => ({
				reward,
				names,
				count: Math.max(names.length, this.#counts.get(reward) ?? 0),
			}))
			.sort((a, b) => Number(this.blanks.has(a.reward)) - Number(this.blanks.has(b.reward)));
	}
}

/** @param {Group} group */
export const groupText = ({ reward, names, count }) =>
	`${reward}: ${someOf(names, count - names.length)}`;
