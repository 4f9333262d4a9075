// Up to three lines, as large as their box allows: the headline over a ladder, or a whole poster.

import { fill, h } from "../ui/dom.js";
import { enlarge, keepFitted } from "./fit.js";
import { whole } from "./lists.js";

/**
 * @typedef {object} Wording
 * @property {string} text
 * @property {string[]} [names] Those in the text, in order. No line breaks inside one.
 * @property {string} [above]
 * @property {string} [below]
 * @property {string} [prize] Whose picture goes with it.
 * @property {string} [tone] Its classes.
 */

/** @param {string} text @param {string[]} names */
function keepWhole(text, names) {
	const parts = [];
	for (const name of names) {
		const at = text.indexOf(name);
		if (!name || at < 0) continue;
		parts.push(text.slice(0, at), whole(name));
		text = text.slice(at + name.length);
	}
	return [...parts, text];
}

export class Sign {
	#said = "";
	#refit;

	/** @param {string} className @param {number} largest */
	constructor(className, largest) {
		this.element = h("div", { class: `sign ${className}`, role: "status" });
		this.#refit = keepFitted(this.element, () => {
			// What does not fit even at the smallest size takes the room that it needs.
			this.element.classList.remove("grown");
			this.element.classList.toggle("grown", !enlarge(this.element, largest));
		});
	}

	/** @param {Wording} wording @param {string} picture Its source. */
	say(wording, picture = "") {
		const { text, names = [], above = "", below = "", tone = "" } = wording;
		const said = JSON.stringify([wording, picture]);
		if (said === this.#said) return;
		this.#said = said;
		const main = fill(h("strong"), keepWhole(text, names));
		if (picture) main.prepend(h("img", { src: picture, alt: "" }));
		const lines = [h("span", "above", above), " ", main, " ", h("span", "below", below)];
		fill(this.element, [h("p", tone, ...lines)]);
		this.#refit();
	}
}
