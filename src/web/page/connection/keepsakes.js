// Small things that this browser keeps for each room, such as codes. Only the latest few stay.

import { load, save } from "./storage.js";

const MOST = 20;

/** @template Value */
export class Keepsakes {
	#store;

	/** @param {string} store */
	constructor(store) {
		this.#store = store;
	}

	/** Latest first. @returns {[key: string, value: Value][]} */
	get #all() {
		return load("localStorage", this.#store) ?? [];
	}

	/** @param {string} key */
	get(key) {
		return this.#all.find(([other]) => other === key)?.[1];
	}

	/** @param {string} key @param {Value} [value] Nothing forgets it. */
	set(key, value) {
		const others = this.#all.filter(([other]) => other !== key);
		save("localStorage", this.#store, value ? [[key, value], ...others].slice(0, MOST) : others);
	}
}
