// Brings news to someone who has scrolled away from it. It stays until they have seen the place.

import { button } from "./buttons.js";
import { wantsMotion } from "./time.js";

export class Beacon {
	#target;

	/** @param {Element} target @param {"top" | "bottom"} edge */
	constructor(target, edge) {
		this.#target = target;
		this.element = button("", () => this.#go(), `beacon ${edge}`);
		this.element.hidden = true;
		addEventListener("scroll", () => this.#update(), { passive: true });
		window.visualViewport?.addEventListener("scroll", () => this.#update());
	}

	/** @param {string} text */
	signal(text) {
		this.element.textContent = text;
		this.element.hidden = false;
		this.#update();
	}

	#update() {
		if (this.element.hidden) return;
		// A keyboard covers part of the window, and on iOS pushes its top out of sight.
		const { offsetTop = 0, height = innerHeight } = window.visualViewport ?? {};
		const { top, bottom } = this.#target.getBoundingClientRect();
		const middle = (top + bottom) / 2 - offsetTop;
		this.element.hidden = 0 < middle && middle < height;
		this.element.style.setProperty("--hidden-above", `${offsetTop}px`);
	}

	#go() {
		this.element.hidden = true;
		this.#target.scrollIntoView({ block: "center", behavior: wantsMotion() ? "smooth" : "auto" });
	}
}
