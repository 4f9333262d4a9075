// Builds elements. A string always becomes a text node, so nothing typed is ever read as markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {Node | string} Child */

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
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, children = []) {
	element.textContent = "";
	for (const child of children) element.append(child);
	return element;
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
	if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} attributes A string is the class.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
	const element = fill(document.createElement(tag), children);
	return set(element, typeof attributes === "string" ? { class: attributes } : attributes);
}

/** @param {keyof SVGElementTagNameMap} tag @param {Attributes} attributes */
export const svg = (tag, attributes) =>
	set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/** @param {Child[]} children */
export const row = (...children) => h("div", "row", ...children);

/** @param {Child[]} children */
export const stack = (...children) => h("div", "stack", ...children);

/** @param {string} text */
export const hint = (text = "") => h("p", "hint", text);

/** @param {string} title @param {Node[]} children */
export const card = (title, ...children) => h("section", "card", h("h2", {}, title), ...children);

/**
 * A part that is folded away until it is wanted.
 * @param {string} title
 * @param {Node[]} children
 */
export const fold = (title, ...children) =>
	h("details", {}, h("summary", {}, title), stack(...children));

/**
 * It acts in the next frame, so that it may itself change sizes.
 * @param {Element} element
 * @param {() => void} act
 */
export function onResize(element, act) {
	new ResizeObserver(() => requestAnimationFrame(act)).observe(element);
}
