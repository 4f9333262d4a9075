// One thing that the wall shows. It says when the hall has read it, and when it is over.

/** @import { Pager } from "./pager.js" */
/** @import { Round } from "./round.js" */
/** @import { Wording } from "./sign.js" */

/** How much of a hurry the wall is in. */
export const Haste = {
	/** Nothing waits but the rest of what is being told. */
	none: 0,
	/** Another draw, or other news, waits. Pages turn faster. */
	some: 1,
	/** A walker's clock is running, or the wall is far behind. It shows only results. */
	great: 2,
};

/** In great haste nothing stays for longer than this, apart from the pages of a list. */
const HURRIED_MS = 2000;

/**
 * At `rest`, what the wall shows follows from what the evening still holds.
 * @typedef {"rest" | "poster" | "ladder" | "podium" | "bridge" | "envelopes" | "recap"} Name
 */

/**
 * @typedef {object} Parts
 * @property {number} [stay] How long it stays at least, in milliseconds.
 * @property {Pager} [pages] Its list, which it shows to the end.
 * @property {() => number} [linger] How long it stays if nothing waits. Without this, for good.
 * @property {Scene} [sequel] What follows when it is over, unless that is rest.
 * @property {Round} [round] The round that it is about.
 * @property {Wording} [wording] What a poster says.
 * @property {string[]} [rewards] What a podium shows, if not the whole draw.
 * @property {boolean} [entersInTurn] A podium's names come out one after another.
 * @property {boolean} [tellsPrize] A guest's own miss must not replace it.
 */

export class Scene {
	#since = performance.now();
	#isDismissed = false;

	/** @param {Name} name @param {Parts} parts */
	constructor(name, parts = {}) {
		this.name = name;
		this.parts = parts;
	}

	get #age() {
		return performance.now() - this.#since;
	}

	get #isListRead() {
		return this.parts.pages?.isRead ?? true;
	}

	/** Whether it should give way although nothing waits. */
	get isOver() {
		const { stay = 0, linger = () => Infinity } = this.parts;
		return this.#isListRead && this.#age >= Math.max(stay, linger());
	}

	/** Whether something that waits may replace it. @param {number} haste */
	isRead(haste) {
		const { stay = 0 } = this.parts;
		const hasStayed = this.#age >= (haste === Haste.great ? Math.min(stay, HURRIED_MS) : stay);
		// A recap names only those whom the hall has already seen.
		return this.#isDismissed || (hasStayed && (this.#isListRead || this.name === "recap"));
	}

	/** From now on it counts as read. */
	dismiss() {
		this.#isDismissed = true;
	}
}
