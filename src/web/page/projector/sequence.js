// The wall's scenes, one after another. Events come faster than a hall can follow, so each becomes
// a step that waits its turn, and a step replaces a scene only when that has been read.

import { Watchable } from "../state/watchable.js";
import { pause } from "../ui/time.js";
import { Haste, Scene } from "./scene.js";

const LOOK_MS = 100;
/** With so many steps waiting, the wall shows only results. */
const FAR_BEHIND = 150;
/** With so many, steps take no time. That bounds the queue. */
const MOST_WAITING = 2000;

/**
 * @typedef {object} Step
 * @property {() => unknown} take
 * @property {number} haste What its waiting means for whatever is ahead of it.
 * @property {boolean} replaces Whether it puts up another scene.
 */

export class Sequence extends Watchable {
	scene = new Scene("rest");
	/** @type {Step[]} */
	#waiting = [];
	#isBusy = false;
	#cover;

	/**
	 * @param {import("./tools.js").KeptSwitch} cover While it is on, it hides the scene.
	 * @param {() => Scene} rest Gives what follows a scene that is over.
	 */
	constructor(cover, rest) {
		super();
		this.#cover = cover;
		setInterval(() => {
			if (!this.#isBusy && this.scene.isOver) this.show(this.scene.parts.sequel ?? rest());
		}, LOOK_MS);
	}

	get haste() {
		if (this.#waiting.length > FAR_BEHIND) return Haste.great;
		return Math.max(Haste.none, ...this.#waiting.map(({ haste }) => haste));
	}

	/** How many steps with news are waiting. */
	get backlog() {
		return this.#waiting.filter(({ haste }) => haste > Haste.none).length;
	}

	/** Puts a scene up at once. Only a step may do so. @param {Scene} scene */
	show(scene) {
		this.scene = scene;
		this.changed();
	}

	/** Adds a step that replaces the scene. @param {() => unknown} take */
	next(take, haste = Haste.some) {
		this.#add({ take, haste, replaces: true });
	}

	/** Adds a step that does not wait for the scene to be read. @param {() => unknown} take */
	meanwhile(take) {
		this.#add({ take, haste: Haste.none, replaces: false });
	}

	async untilRead() {
		for (;;) {
			const { scene, haste } = this;
			// Nobody reads a scene that they cannot see.
			const isUnseen = document.hidden || this.#cover.isOn;
			if (isUnseen || this.#waiting.length > MOST_WAITING || scene.isRead(haste)) {
				return scene.dismiss();
			}
			scene.parts.pages?.hurry(haste);
			await pause(LOOK_MS);
		}
	}

	/** @param {Step} step */
	#add(step) {
		this.#waiting.push(step);
		if (!this.#isBusy) this.#work();
	}

	async #work() {
		this.#isBusy = true;
		try {
			const [{ take, replaces }] = this.#waiting;
			if (replaces) {
				await this.untilRead();
				this.#cover.set(false);
			}
			this.#waiting.shift();
			await take();
		} finally {
			this.#isBusy = false;
			if (this.#waiting.length > 0) this.#work();
			this.changed();
		}
	}
}
