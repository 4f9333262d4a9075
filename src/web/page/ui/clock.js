// The seconds that are left for a turn.

import { words } from "../words/words.js";
import { h, write } from "./dom.js";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

export class Clock {
	element = h("p", { class: "clock", role: "timer" });
	#timer = 0;

	/** @param {number} deadline By `Date.now()`. Zero stops the clock. */
	show(deadline) {
		clearTimeout(this.#timer);
		const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
		this.element.hidden = !deadline;
		this.element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
		write(this.element, words.secondsLeft(seconds));
		if (seconds > 0) this.#timer = setTimeout(() => this.show(deadline), TICK_MS);
	}
}
