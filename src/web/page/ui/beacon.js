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
		addEventListener("toggle", () => this.#update(), { capture: true });
		window.visualViewport?.addEventListener("scroll", () => this.#update());
	}

	/** @param {string} text @param {string} kind Its look, and what `withdraw` takes. */
	signal(text, kind = "") {
		this.element.dataset.kind = kind;
		this.element.textContent = text;
		this.element.hidden = false;
		this.#update();
	}

	/** Takes back news that no longer holds. @param {string} kind */
	withdraw(kind) {
		if (this.element.dataset.kind === kind) this.element.hidden = true;
	}

	#update() {
		if (this.element.hidden) return;
		// A keyboard covers part of the window, and on iOS pushes its top out of sight.
		const { offsetTop = 0, height = innerHeight } = window.visualViewport ?? {};
		const { top, bottom } = this.#target.getBoundingClientRect();
		const middle = (top + bottom) / 2 - offsetTop;
		const isFolded = this.#target.closest("details:not([open])") !== null;
		this.element.hidden = !isFolded && 0 < middle && middle < height;
		this.element.style.setProperty("--hidden-above", `${offsetTop}px`);
	}

	#go() {
		this.element.hidden = true;
		this.#target.closest("details")?.setAttribute("open", "");
		this.#target.scrollIntoView({ block: "center", behavior: wantsMotion() ? "smooth" : "auto" });
	}
}
