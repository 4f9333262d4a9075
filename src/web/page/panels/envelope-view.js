// An opened envelope. It leaves the page when it is closed, or when its reader looks away.

import { button } from "../ui/buttons.js";
import { fill, h, hint } from "../ui/dom.js";
import { rewardText, words } from "../words/words.js";

/** @import { Events } from "../connection/events.js" */

export class EnvelopeView {
	/** @type {EnvelopeView[]} */
	static #all = [];

	element = h("div", { class: "stack envelope", role: "status" });
	#onClose;

	/** @param {() => void} onClose */
	constructor(onClose) {
		this.#onClose = onClose;
		EnvelopeView.#all.push(this);
		document.addEventListener("visibilitychange", () => this.close());
	}

	/** Before a device changes hands. */
	static closeAll() {
		for (const view of EnvelopeView.#all) view.close();
	}

	get isOpen() {
		return this.element.children.length > 0;
	}

	/** @param {Events["envelope"]} envelope */
	show({ kind, name, reward, openings, code }) {
		// An answer that comes late must not be waiting for whoever picks the phone up next.
		if (document.hidden) return;
		const isRing = kind === "ring";
		fill(this.element, [
			h("p", {}, isRing ? words.givesTo(name) : words.ownResult(name)),
			h("strong", {}, isRing ? reward : rewardText(reward)),
			...(openings > 1 ? [h("p", "error", words.openedOften(openings))] : []),
			...(code ? [hint(words.writeCodeDown), h("code", {}, code)] : [hint(words.noCodeHere)]),
			button(words.closeEnvelope, () => this.close(), "primary"),
		]);
	}

	close() {
		if (!this.isOpen) return;
		fill(this.element);
		this.#onClose();
	}
}
