// Names under their prize, fit for a photograph.

import { h, write } from "../ui/dom.js";
import { groupList } from "./lists.js";
import { Pager } from "./pager.js";

/**
 * @typedef {object} Lineup
 * @property {string} title
 * @property {import("./lists.js").Card[]} groups
 * @property {string} [note]
 * @property {string} [className] Of the list.
 */

export class Podium {
	#title = h("h2");
	#note = h("p", "note");
	#shown = "";

	/** @param {string} className @param {number} largest The scale of a short list. */
	constructor(className, largest) {
		this.pager = new Pager(largest);
		this.element = h("section", `lineup ${className}`, this.#title, this.pager.element, this.#note);
	}

	/** @param {Lineup} lineup @param {boolean} entersInTurn */
	show({ title, groups, note = "", className }, entersInTurn = false) {
		write(this.#title, groups.length > 0 ? title : "");
		write(this.#note, note);
		const shown = JSON.stringify([groups, className]);
		// The same list keeps its page.
		if (shown !== this.#shown) this.pager.show({ ...groupList(groups, className), entersInTurn });
		this.#shown = shown;
	}
}
