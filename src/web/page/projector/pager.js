// Nobody scrolls a projector. A list is as large as its box allows, and turns its own pages when it
// would have to be too small. Only the page in view is laid out, so a list may have any length.

import { fill, h, write } from "../ui/dom.js";
import { wantsMotion } from "../ui/time.js";
import { enlarge, fits, keepFitted } from "./fit.js";
import { Haste } from "./scene.js";

const MOST_ON_A_PAGE = 200;
/** Pages of one list should not differ much in size. */
const LARGEST_PAGED = 1.4;
/** A page stays for a glance and a little for each item, up to a limit. */
const READING_MS = {
	[Haste.none]: { glance: 3000, item: 250, longest: 10_000 },
	[Haste.some]: { glance: 2000, item: 100, longest: 5000 },
	[Haste.great]: { glance: 2000, item: 0, longest: 2000 },
};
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
	#to = 0;
	/** When the page in view came. */
	#since = 0;
	#haste = Haste.none;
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
		this.isRead = list.length === 0;
		this.#haste = Haste.none;
		this.element.hidden = list.length === 0;
		fill(this.#box);
		this.#turnTo(0);
	}

	/** Turns the pages faster, and still shows each. @param {number} haste */
	hurry(haste) {
		if (haste <= this.#haste) return;
		this.#haste = haste;
		this.#setTimer();
	}

	get #isWhole() {
		return this.#to - this.#from === this.#list.length;
	}

	/** @param {number} from */
	#turnTo(from) {
		clearTimeout(this.#timer);
		this.#from = this.#to = from;
		this.#refit();
	}

	#showPage() {
		const from = this.#from;
		const to = (this.#to = this.#fillPage());
		const place = `${to - from > 1 ? `${from + 1}–` : ""}${to} / ${this.#list.length}`;
		write(this.#place, this.#isWhole ? "" : place);
		this.#since = performance.now();
		this.#setTimer();
	}

	#setTimer() {
		const count = this.#to - this.#from;
		if (count === 0) return;
		// A draw can wait for a list of one page.
		const haste = this.#isWhole && this.#haste === Haste.some ? Haste.none : this.#haste;
		const isEntrance = this.#list.entersInTurn && !this.isRead && haste === Haste.none;
		const step =
			isEntrance && wantsMotion() ? Math.min(ENTRANCE_MS.item, ENTRANCE_MS.page / count) : 0;
		// Names that were still to come out need their time too.
		if (step === 0 && this.#box.classList.contains("entering")) this.#since = performance.now();
		this.#box.classList.toggle("entering", step > 0);
		this.#box.style.setProperty("--step", `${step}ms`);

		const { glance, item, longest } = READING_MS[haste];
		const time = Math.min(glance + count * (item + step / 2), longest + step * count);
		clearTimeout(this.#timer);
		this.#timer = setTimeout(() => this.#leavePage(), this.#since + time - performance.now());
	}

	#leavePage() {
		// A page that is out of sight stays, and its time starts again when it appears.
		if (this.#box.clientWidth === 0) return this.#refit();
		const { length } = this.#list;
		if (this.#to === length) this.isRead = true;
		if (this.#isWhole) this.#box.classList.remove("entering");
		else this.#turnTo(this.#to % length);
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
