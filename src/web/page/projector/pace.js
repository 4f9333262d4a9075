// Gives the hall time to read one thing before the next replaces it.

import { pause } from "../ui/time.js";

const LOOK_MS = 100;
const LONGEST_MS = 60_000;
/** What anything gets while people are waiting to see the wall. */
const HURRIED_MS = 2000;

export class Pace {
	#since = 0;
	#least = 0;
	/** @type {{isRead: boolean} | undefined} */
	#pages;
	#state;

	/** @param {{isHurried: () => boolean, isSwamped: () => boolean}} state */
	constructor(state) {
		this.#state = state;
	}

	/** How long the latest thing has been up, in milliseconds. */
	get age() {
		return performance.now() - this.#since;
	}

	/** Whether there is no time for more than the results. */
	get isHurried() {
		return this.#state.isHurried() || this.#state.isSwamped();
	}

	get isRead() {
		const { age } = this;
		if (document.hidden || this.#state.isSwamped() || age > LONGEST_MS) return true;
		if (this.#state.isHurried()) return age >= Math.min(this.#least, HURRIED_MS);
		return age >= this.#least && (this.#pages?.isRead ?? true);
	}

	/**
	 * Keeps what has just been put up.
	 * @param {number} least In milliseconds.
	 * @param {{isRead: boolean}} [pages] A list that must also have turned through.
	 */
	hold(least, pages) {
		this.#since = performance.now();
		this.#least = least;
		this.#pages = pages;
	}

	async untilRead() {
		while (!this.isRead) await pause(LOOK_MS);
	}
}
