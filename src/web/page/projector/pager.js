// Nobody scrolls a projector. A list is as large as its box allows, and turns its own pages when it
// would have to be too small. Only the page in view is laid out, so a list may have any length.

import { fill, h, write } from "../ui/dom.js";
import { wantsMotion } from "../ui/time.js";
import { enlarge, fits, keepFitted } from "./fit.js";

const MOST_ON_A_PAGE = 200;
/** Pages of one list should not differ much in size. */
const LARGEST_PAGED = 1.4;
/** A page stays for a glance and a little for each item, up to a limit. */
const READING_MS = { glance: 3000, item: 250, longest: 10_000 };
/** Items that come out one after another do so at this pace, unless a page would take too long. */
const ENTRANCE_MS = { item: 500, page: 7000 };

/**
 * @typedef {object} List
 * @property {number} length
 * @property {(from: number, to: number) => HTMLElement} render
 * @property {(from: number, to: number) => number} [endOfPage] A better end, no later than `to`.
 * @property {boolean} [entersInTurn]
 */

export class Pager {
	/** Whether each page has had its time. */
	isRead = true;
	#box = h("div", "page");
	#place = h("p", "place");
	/** @type {List} */
	#list = { length: 0, render: () => h("div") };
	#largest;
	#from = 0;
	#timer = 0;
	#refit = keepFitted(this.#box, () => this.#showPage());

	/** @param {number} largest The scale of a short list. */
	constructor(largest) {
		this.#largest = largest;
		this.element = h("div", "pager", this.#box, this.#place);
	}

	/** @param {List} list */
	show(list) {
		this.#list = list;
		this.isRead = false;
		this.element.hidden = list.length === 0;
		fill(this.#box);
		this.#turnTo(0);
	}

	/** @param {number} from */
	#turnTo(from) {
		clearTimeout(this.#timer);
		this.#from = from;
		this.#refit();
	}

	#showPage() {
		const { length, entersInTurn } = this.#list;
		const from = this.#from;
		const to = this.#fillPage();
		const isWhole = to - from === length;
		write(this.#place, isWhole ? "" : `${to - from > 1 ? `${from + 1}–` : ""}${to} / ${length}`);

		const isEntrance = entersInTurn && !this.isRead && wantsMotion();
		const step = isEntrance ? Math.min(ENTRANCE_MS.item, ENTRANCE_MS.page / (to - from)) : 0;
		this.#box.classList.toggle("entering", step > 0);
		this.#box.style.setProperty("--step", `${step}ms`);

		const { glance, item, longest } = READING_MS;
		const time = Math.min(glance + (to - from) * (item + step / 2), longest + step * (to - from));
		clearTimeout(this.#timer);
		this.#timer = setTimeout(() => {
			if (to === length) this.isRead = true;
			if (!isWhole) this.#turnTo(to % length);
			else this.#box.classList.remove("entering");
		}, time);
	}

	/** Puts as much in the box as it holds, and tells where the page ends. */
	#fillPage() {
		const { length, render, endOfPage } = this.#list;
		const from = this.#from;
		/** @param {number} to */
		const showUpTo = (to) => fill(this.#box, [render(from, to)]);

		this.#box.classList.remove("entering", "grown");
		this.element.classList.remove("paged");
		if (from === 0 && length <= MOST_ON_A_PAGE && enlarge(showUpTo(length), this.#largest)) {
			return length;
		}
		this.element.classList.add("paged");
		this.#box.classList.add("tight");
		this.#box.style.setProperty("--scale", "1");
		const left = length - from;
		let [most, tooMany] = [1, Math.min(left, MOST_ON_A_PAGE) + 1];
		while (most + 1 < tooMany) {
			const count = Math.floor((most + tooMany) / 2);
			if (fits(showUpTo(from + count))) most = count;
			else tooMany = count;
		}
		// Pages of equal length look better than a last one that is nearly empty.
		const even = from + Math.ceil(left / Math.ceil(left / most));
		const to = endOfPage?.(from, from + most) ?? even;
		this.#box.classList.toggle(
			"grown",
			!enlarge(showUpTo(to), Math.min(this.#largest, LARGEST_PAGED)),
		);
		return to;
	}
}
