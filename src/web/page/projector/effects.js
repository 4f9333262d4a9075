// Sound and a little celebration, both off until someone switches them on.

import { Switch } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { wantsMotion } from "../ui/time.js";
import { words } from "../words/words.js";

/** C, E, G and the C above, in hertz. */
const FANFARE = [523, 659, 784, 1047];
const FANFARE_STEP_S = 0.12;
const DRUM_HZ = 110;
const DRUM_MS = 90;
const VOLUME = 0.2;
const CONFETTI_PIECES = 80;
const CONFETTI_MS = 4500;

export class Effects {
	switch = new Switch(words.effects, (isOn) => this.#flip(isOn));
	confetti = h("div", { class: "confetti", "aria-hidden": true });
	/** A browser allows it only after a tap. @type {AudioContext | undefined} */
	#audio;
	#drum = 0;
	#sweeper = 0;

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

	/** @param {boolean} isOn */
	#flip(isOn) {
		this.switch.show(isOn);
		this.#audio ??= new AudioContext();
		this.#play(FANFARE[0], 0, 0.2);
	}

	/** @param {number} pitch @param {number} delay @param {number} length Both in seconds. */
	#play(pitch, delay, length) {
		if (!this.#audio || !this.switch.isOn) return;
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
			const piece = h("i", `colour${index % 8}`);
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
