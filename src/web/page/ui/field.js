// A labelled input with its buttons. A refusal is shown beside it, and what was typed stays.

import { button, h, set } from "./dom.js";

/** @import { Attributes } from "./dom.js" */
/** @import { Reply } from "../connection/events.js" */

let fields = 0;

export class Field {
	/** @param {string} label @param {Attributes} [attributes] @param {"input" | "textarea"} [tag] */
	constructor(label, attributes = {}, tag = "input") {
		const id = `field${++fields}`;
		const typing = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
		this.label = h("label", { for: id }, label);
		this.input = h(tag, { id, "aria-describedby": `${id}-error`, ...typing, ...attributes });
		this.error = h("p", { id: `${id}-error`, class: "error", role: "alert" });
		this.row = h("div", "row", this.input);
		// In a form the browser handles Enter, and so waits for a Hangul syllable to be composed.
		this.element = h("form", { class: "field", novalidate: "" }, this.label, this.row, this.error);
		this.element.addEventListener("submit", (event) => event.preventDefault());
		this.input.addEventListener("input", () => this.complain(""));
	}

	/**
	 * Adds a button. Enter presses the first.
	 * @param {string} label
	 * @param {(text: string) => Promise<Reply>} send
	 */
	action(label, send, className = "") {
		const press = async () => {
			this.complain("");
			const { error } = await send(this.input.value);
			if (error) this.complain(error.text);
		};
		return this.row.appendChild(set(button(label, press, className), { type: "submit" }));
	}

	/** @param {string} text */
	complain(text) {
		this.error.textContent = text;
		set(this.input, { "aria-invalid": `${text !== ""}` });
	}

	/** Removes text that was sent, but not what has been typed since. @param {string} sent */
	consume(sent) {
		if (this.input.value.startsWith(sent)) this.input.value = this.input.value.slice(sent.length);
	}
}
