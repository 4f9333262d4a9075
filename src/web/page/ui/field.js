// A labelled input with its buttons. A refusal is shown beside it, and what was typed stays.

import { refusal } from "../connection/connection.js";
import { wholeNumber } from "../connection/lines.js";
import { load, save } from "../connection/storage.js";
import { explain, words } from "../words/words.js";
import { button } from "./buttons.js";
import { h, row, set } from "./dom.js";

/** @import { Reply } from "../connection/connection.js" */
/** @import { Attributes } from "./dom.js" */

const TYPING = {
	autocomplete: "off",
	autocapitalize: "off",
	autocorrect: "off",
	spellcheck: false,
};

let fields = 0;

/** What was typed, by the field's id. It outlasts the reload that changes the language. */
const drafts = load("sessionStorage", "drafts") ?? {};
/** @type {Map<string, HTMLInputElement | HTMLTextAreaElement>} */
const keptInputs = new Map();
save("sessionStorage", "drafts", {});
addEventListener("switchlanguage", () => {
	const typed = [...keptInputs].map(([id, input]) => [id, input.value]);
	save("sessionStorage", "drafts", Object.fromEntries(typed));
});

export class Field {
	/** Those that say "not sent". @type {Set<Field>} */
	static #unsent = new Set();

	/** Takes back every "not sent", once the server answers again. */
	static forgetOutage() {
		for (const field of Field.#unsent) field.complain("");
	}

	/** @param {string} label @param {Attributes} [attributes] @param {"input" | "textarea"} [tag] */
	constructor(label, attributes = {}, tag = "input") {
		const id = `field${++fields}`;
		this.label = h("label", { for: id }, label);
		this.input = h(tag, { id, "aria-describedby": `${id}-error`, ...TYPING, ...attributes });
		this.error = h("p", { id: `${id}-error`, class: "error", role: "alert" });
		this.row = row(this.input);
		// In a form the browser handles Enter, and so waits for a Hangul syllable to be composed.
		this.element = h("form", { class: "field", novalidate: "" }, this.label, this.row, this.error);
		this.element.addEventListener("submit", (event) => event.preventDefault());
		this.input.addEventListener("input", () => this.complain(""));
		if (id in drafts) this.input.value = drafts[id];
		if (attributes.type !== "password") keptInputs.set(id, this.input);
	}

	get text() {
		return this.input.value.trim();
	}

	/**
	 * Adds a button. Enter presses the first.
	 * @param {string} label
	 * @param {(text: string) => Promise<Reply>} send
	 */
	action(label, send, className = "") {
		const press = () => this.report(send(this.input.value));
		return this.row.appendChild(set(button(label, press, className), { type: "submit" }));
	}

	/** Adds a button that empties the field when its text is taken. @type {Field["action"]} */
	sender(label, send, className) {
		/** @param {string} text */
		const sendOnce = async (text) => {
			const reply = text.trim() ? await send(text) : {};
			if (!reply.error) this.#consume(text);
			return reply;
		};
		return this.action(label, sendOnce, className);
	}

	/** Shows the refusal, if one comes. @param {Promise<Reply>} asked */
	async report(asked) {
		this.complain("");
		const reply = await asked;
		if (reply.error) this.complain(explain(reply.error));
		if (reply.error?.code === "unsent") Field.#unsent.add(this);
		return reply;
	}

	/** @param {string} text */
	complain(text) {
		Field.#unsent.delete(this);
		this.error.textContent = text;
		set(this.input, { "aria-invalid": text !== "" });
	}

	/** Removes text that was sent, but not what has been typed since. @param {string} sent */
	#consume(sent) {
		if (!this.input.value.startsWith(sent)) return;
		if (document.activeElement === this.input) this.#endComposition();
		this.input.value = this.input.value.slice(sent.length);
	}

	/**
	 * On iOS the last Hangul syllable would come back with the next key. Only a change of focus ends
	 * it, and going by way of another input keeps the keyboard up.
	 */
	#endComposition() {
		const spare = this.element.appendChild(h("input", { class: "unseen", tabindex: -1 }));
		spare.focus({ preventScroll: true });
		this.input.focus({ preventScroll: true });
		spare.remove();
	}
}

export class NumberField extends Field {
	/** @param {string} label @param {number} value */
	constructor(label, value) {
		super(label, { inputmode: "numeric", class: "number", value });
	}

	/**
	 * Sends the number if it is whole and in range, and else says what is wanted.
	 * @param {number} least
	 * @param {number} most
	 * @param {(number: number) => Promise<Reply>} send
	 */
	async within(least, most, send) {
		const number = wholeNumber(this.text, least, most);
		return number === undefined ? refusal(words.wholeNumber(least, most)) : send(number);
	}
}
