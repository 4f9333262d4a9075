// The one thing to read first.

import { winnersOf } from "../state/outcome.js";
import { fill, h } from "../ui/dom.js";
import { rewardText, words } from "../words/words.js";

/** @import { Reveal } from "../connection/events.js" */

/** A headline names at most this many winners. */
export const FEW_WINNERS = 5;

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} [above]
 * @property {string} [below]
 * @property {string} [tone] Its classes.
 */

export class Headline {
	element = h("div", { class: "headline", role: "status" });
	#said = "";

	/** @param {Line} line */
	say(line) {
		const { text, above = "", below = "", tone = "" } = line;
		if (JSON.stringify(line) === this.#said) return;
		this.#said = JSON.stringify(line);
		const parts = [h("span", {}, above), " ", h("strong", {}, text), " ", h("span", {}, below)];
		fill(this.element, [h("p", tone, ...parts)]);
	}
}

/**
 * A reveal in one line, if it can be told in one.
 * @param {Reveal} reveal
 * @returns {Line | undefined}
 */
export function newsOf(reveal) {
	const { results, blanks, counts = [] } = reveal;
	const winners = winnersOf(reveal);
	const counted = counts.filter(({ reward }) => !blanks.includes(reward));
	const prizes = new Set([...winners, ...counted].map(({ reward }) => reward));
	if (prizes.size === 0 && results.length === 1 && counts.length === 0) {
		return { text: `${results[0].name} → ${rewardText(results[0].reward)}`, tone: "news blank" };
	}
	if (prizes.size !== 1) return undefined;
	const count = counted[0]?.count ?? winners.length;
	const who =
		count > FEW_WINNERS ? words.people(count) : winners.map(({ name }) => name).join(", ");
	return { text: `${who} → ${[...prizes][0]}`, tone: "news" };
}

/** The same for a ring. @param {Reveal} reveal @returns {Line | undefined} */
export function giftOf({ results }) {
	if (results.length !== 1) return undefined;
	return { text: words.gift(results[0].name, results[0].reward), tone: "news" };
}
