// An opened envelope. It leaves the page when it is closed, or when its reader looks away.

import { button } from "../ui/buttons.js";
import { fill, h, hint } from "../ui/dom.js";
import { words } from "../words/secret.js";
import { language, rewardText } from "../words/words.js";

/** @import { Events, Happening } from "../connection/events.js" */

const CLOCK = new Intl.DateTimeFormat(language, {
	month: "short",
	day: "numeric",
	hour: "numeric",
	minute: "2-digit",
});

/** @param {Happening} happening */
function storyLine({ what, by, time }) {
	const tell = /** @type {Record<string, (by: string) => string>} */ (words.story)[what];
	return `${CLOCK.format(new Date(time))} · ${tell(by)}`;
}

/** The two lines that say what an envelope holds. @param {Events["envelope"]} envelope */
export const contentsOf = ({ kind, name, reward }) =>
	kind === "ring" ? [words.givesTo(name), reward] : [words.ownResult(name), rewardText(reward)];

export class Letter {
	/** @type {Letter[]} */
	static #all = [];

	element = h("div", { class: "stack envelope", role: "status" });
	#onClose;

	/** @param {() => void} onClose */
	constructor(onClose) {
		this.#onClose = onClose;
		Letter.#all.push(this);
		document.addEventListener("visibilitychange", () => this.close());
	}

	/** Before a device changes hands. */
	static closeAll() {
		for (const letter of Letter.#all) letter.close();
	}

	get isOpen() {
		return this.element.children.length > 0;
	}

	/** @param {Events["envelope"]} envelope @param {HTMLElement[]} keeping Ways to take it home. */
	show(envelope, keeping = []) {
		// An answer that comes late must not be waiting for whoever picks the phone up next.
		if (document.hidden) return;
		const { story = [], code } = envelope;
		const [label, result] = contentsOf(envelope);
		fill(this.element, [
			h("p", {}, label),
			h("strong", {}, result),
			...(story.length > 0
				? [h("p", story.length > 1 ? "error" : "hint", story.map(storyLine).join("\n"))]
				: []),
			...(code ? [hint(words.keepCode), h("code", {}, code)] : [hint(words.noCodeHere)]),
			...keeping,
			button(words.closeEnvelope, () => this.close(), "primary"),
		]);
	}

	close() {
		if (!this.isOpen) return;
		fill(this.element);
		this.#onClose();
	}
}
