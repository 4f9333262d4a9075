// Sound and a little celebration, both off until someone switches them on.

import { COLOURS } from "../stage/ladder.js";
import { fill, h } from "../ui/dom.js";
import { wantsMotion } from "../ui/time.js";
import { KeptSwitch } from "./tools.js";
import { hall } from "./words.js";

/** C, E, G and the C above, in hertz. */
const FANFARE = [523, 659, 784, 1047];
const FANFARE_STEP_S = 0.12;
const DRUM_HZ = 110;
const DRUM_MS = 90;
const VOLUME = 0.2;
const CONFETTI_PIECES = 120;
const CONFETTI_MS = 4500;

export class Effects {
	switch = new KeptSwitch("effects", hall.effects, () => this.#wake().then(() => this.chime()));
	/** After a reload the browser may want a click before it plays anything. */
	hint = h("p", { class: "fine", hidden: "" }, hall.wakeSound);
	confetti = h("div", { class: "confetti", "aria-hidden": true });
	/** @type {AudioContext | undefined} */
	#audio;
	#drum = 0;
	#sweeper = 0;

	constructor() {
		for (const type of ["click", "keydown"]) addEventListener(type, () => this.#wake());
		this.#wake();
	}

	chime() {
		this.#play(FANFARE[2], 0, 0.4);
	}

	startDrumroll() {
		clearInterval(this.#drum);
		this.#drum = setInterval(() => this.#play(DRUM_HZ, 0, 0.06), DRUM_MS);
	}

	/** @param {boolean} hasWinner */
	endDrumroll(hasWinner) {
		clearInterval(this.#drum);
		if (!hasWinner || !this.switch.isOn) return;
		FANFARE.forEach((pitch, index) => this.#play(pitch, index * FANFARE_STEP_S, 0.6));
		if (wantsMotion()) this.#scatter();
	}

	async #wake() {
		this.hint.hidden = true;
		if (!this.switch.isOn) return;
		this.#audio ??= new AudioContext();
		this.hint.hidden = this.#audio.state === "running";
		await this.#audio.resume();
		this.hint.hidden = true;
	}

	/** @param {number} pitch @param {number} delay @param {number} length Both in seconds. */
	#play(pitch, delay, length) {
		// Tones that waited for the browser's leave would all sound at once.
		if (this.#audio?.state !== "running" || !this.switch.isOn) return;
		const start = this.#audio.currentTime + delay;
		const tone = this.#audio.createOscillator();
		const fade = this.#audio.createGain();
		tone.type = "triangle";
		tone.frequency.value = pitch;
		fade.gain.setValueAtTime(VOLUME, start);
		fade.gain.exponentialRampToValueAtTime(0.001, start + length);
		tone.connect(fade).connect(this.#audio.destination);
		tone.start(start);
		tone.stop(start + length);
	}

	#scatter() {
		const pieces = Array.from({ length: CONFETTI_PIECES }, (_, index) => {
			const piece = h("i", `colour${index % COLOURS}`);
			piece.style.left = `${Math.random() * 100}%`;
			piece.style.animationDelay = `${Math.random()}s`;
			piece.style.animationDuration = `${2 + Math.random() * 1.5}s`;
			return piece;
		});
		fill(this.confetti, pieces);
		clearTimeout(this.#sweeper);
		this.#sweeper = setTimeout(() => fill(this.confetti), CONFETTI_MS);
	}
}
