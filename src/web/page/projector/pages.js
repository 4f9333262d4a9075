// Nobody scrolls a projector. A list shrinks while it stays legible, and then turns its own pages.

import { resultRow } from "../stage/results.js";
import { fill, h, onResize, write } from "../ui/dom.js";

/** @import { Group } from "../connection/events.js" */

export const PAGE_MS = 6000;
const SHRINK_STEP = 0.92;
const SMALLEST_LIST = 0.43;
/**
 * A longer group is cut, and its reward said again, so that it never spans two pages unlabelled.
 */
const NAMES_IN_A_ROW = 15;

/**
 * Lowers a box's `--scale` until nothing overflows it.
 * @param {HTMLElement} box
 * @param {number} smallest
 */
export function shrinkToFit(box, smallest) {
	/** @param {number} scale */
	const fitsAt = (scale) => {
		box.style.setProperty("--scale", `${scale}`);
		return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
	};
	// Each try lays the whole box out, which for a long list is slow.
	if (!fitsAt(smallest)) return;
	let scale = 1;
	while (!fitsAt(scale) && scale > smallest) scale = Math.max(scale * SHRINK_STEP, smallest);
}

/** @param {Group} group @returns {Group[]} */
function cut(group) {
	// Nobody looks for their name in a long list of blanks.
	if (group.isBlank && group.count > NAMES_IN_A_ROW) return [{ ...group, names: [] }];
	if (group.names.length <= NAMES_IN_A_ROW) return [group];
	const rows = Math.ceil(group.names.length / NAMES_IN_A_ROW);
	const size = Math.ceil(group.names.length / rows);
	return Array.from({ length: rows }, (_, row) => {
		const names = group.names.slice(row * size, (row + 1) * size);
		return { ...group, names, count: names.length };
	});
}

export class Pages {
	count = 1;
	#title = h("h2");
	#number = h("span");
	/** Its columns run on to the right, out of sight, and a page is one width of them. */
	#list = h("dl", "results");
	#timer = 0;

	/** @param {string} className */
	constructor(className) {
		const header = h("header", {}, this.#title, this.#number);
		this.element = h("section", `pages ${className}`, header, this.#list);
		onResize(this.#list, () => this.#fit());
	}

	/** @param {string} title @param {Group[]} groups */
	show(title, groups) {
		write(this.#title, title);
		const rows = groups.flatMap(cut).map((group) => resultRow(group));
		fill(this.#list, rows);
		const longest = groups.reduce((most, { reward }) => Math.max(most, reward.length), 0);
		const hasLongRows = longest > 10 || groups.some(({ names }) => names.length > 1);
		this.#list.classList.toggle("long-rows", hasLongRows);
		this.#fit();
	}

	#fit() {
		this.#list.style.setProperty("--pages", "1");
		shrinkToFit(this.#list, SMALLEST_LIST);
		const { scrollWidth, clientWidth } = this.#list;
		this.count = clientWidth > 0 ? Math.ceil((scrollWidth - 2) / clientWidth) : 1;
		this.#list.style.setProperty("--pages", `${this.count}`);
		this.#turnTo(0);
	}

	/** @param {number} page */
	#turnTo(page) {
		this.#list.scrollLeft = page * this.#list.getBoundingClientRect().width;
		write(this.#number, this.count > 1 ? `${page + 1} / ${this.count}` : "");
		clearTimeout(this.#timer);
		if (this.count > 1)
			this.#timer = setTimeout(() => this.#turnTo((page + 1) % this.count), PAGE_MS);
	}
}
