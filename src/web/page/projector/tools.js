// What the one who sets up the laptop needs. It fades away once they leave the mouse alone.

import { load, save } from "../connection/storage.js";
import { Switch, button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { switchLanguage, words } from "../words/words.js";
import { hall } from "./words.js";

const IDLE_MS = 5000;

/** A switch that outlasts a reload. */
export class KeptSwitch extends Switch {
	#key;

	/** @param {string} key @param {string} label @param {() => unknown} onFlip */
	constructor(key, label, onFlip) {
		super(label, (isOn) => {
			this.set(isOn);
			onFlip();
		});
		this.#key = `projector.${key}`;
		this.show(load("localStorage", this.#key) === true);
	}

	/** @param {boolean} isOn */
	set(isOn) {
		this.show(isOn);
		save("localStorage", this.#key, isOn);
	}
}

/** @param {Switch[]} switches */
export function toolbar(switches) {
	const page = document.documentElement;
	const fullScreen = button(hall.fullScreen, () =>
		document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen(),
	);
	fullScreen.hidden = !document.fullscreenEnabled;

	let timer = 0;
	function attend() {
		page.classList.add("attended");
		clearTimeout(timer);
		timer = setTimeout(() => page.classList.remove("attended"), IDLE_MS);
	}
	for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, attend);
	attend();

	const language = button(words.otherLanguage, switchLanguage);
	return h("nav", {}, ...switches.map(({ element }) => element), fullScreen, language);
}
