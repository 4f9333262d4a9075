// Builds elements. A string always becomes a text node, so nothing typed is ever read as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
	for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
	return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} attributes A string is the class.
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
	const element = document.createElement(tag);
	element.append(...children);
	return set(element, typeof attributes === "string" ? { class: attributes } : attributes);
}

/** @param {keyof SVGElementTagNameMap} tag @param {Attributes} attributes */
export const svg = (tag, attributes) =>
	set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/** It is deaf until `onClick` is done, so a double tap draws once. @param {string} label @param {() => unknown} onClick */
export function button(label, onClick, className = "") {
	const element = h("button", { type: "button", class: className }, label);
	element.addEventListener("click", async () => {
		if (element.hasAttribute("aria-disabled")) return;
		set(element, { "aria-disabled": "true" });
		try {
			await onClick();
		} finally {
			element.removeAttribute("aria-disabled");
		}
	});
	return element;
}

/** @param {string} title @param {Node[]} children */
export const card = (title, ...children) => h("section", "card", h("h2", {}, title), ...children);

/** A part that is folded away until it is wanted. @param {string} title @param {Node[]} children */
export const fold = (title, ...children) => h("details", {}, h("summary", {}, title), ...children);

/** Animation is no use to someone who asked for less of it, or is not looking. */
export const wantsMotion = () =>
	!document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
