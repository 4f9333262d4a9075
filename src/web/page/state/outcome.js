// The results of one draw, as far as the viewer has been shown them.

import { language, rewardText, someOf, words } from "../words/words.js";

/** @import { Reveal, Tally, Winners } from "../connection/events.js" */
/** @typedef {Winners & {isBlank?: boolean}} Group */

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

	/** @param {Reveal} reveal */
	add({ results, blanks, counts, omitted = 0 }) {
		for (const { name, reward } of results) this.rewards.set(name, reward);
		for (const { reward, count } of counts ?? []) this.#counts.set(reward, count);
		for (const blank of blanks) this.blanks.add(blank);
		if (counts) this.omitted = omitted;
		return this;
	}

	/** Who got each reward, with blanks last. @returns {Group[]} */
	groups() {
		const uncounted = [...new Set(this.rewards.values())].filter((it) => !this.#counts.has(it));
		/** @type {Map<string, string[]>} */
		const winners = new Map();
		for (const reward of [...this.#counts.keys(), ...uncounted.sort(naturally)]) {
			winners.set(reward, []);
		}
		for (const [name, reward] of this.rewards) winners.get(reward)?.push(name);
		const groups = [...winners].map(([reward, names]) => ({
			reward,
			names,
			count: Math.max(names.length, this.#counts.get(reward) ?? 0),
			isBlank: this.blanks.has(reward),
		}));
		return groups.sort((a, b) => Number(a.isBlank) - Number(b.isBlank));
	}
}

/** @param {string} text @param {number} count */
export const timesText = (text, count) => (count > 1 ? `${text} ×${count}` : text);

/** @param {Tally} tally */
export const tallyText = ({ reward, count }) => timesText(rewardText(reward), count);

/** @param {Tally[]} tallies */
export const total = (tallies) => tallies.reduce((sum, { count }) => sum + count, 0);

/** @param {Group} group */
export function groupText({ reward, names, count, forfeited = [] }) {
	const marked = names.map((name) =>
		forfeited.includes(name) ? `${name} (${words.forfeited})` : name,
	);
	return `${rewardText(reward)}: ${someOf(marked, count - names.length)}`;
}

/** The results of a ring as text. @param {Outcome} outcome */
export const giftsOf = ({ rewards }) => [...rewards].map((gift) => words.gift(...gift));

/** @param {Reveal} reveal */
export const winnersOf = ({ results, blanks }) =>
	results.filter(({ reward }) => !blanks.includes(reward));
