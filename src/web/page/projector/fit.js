// Sizes text for its box. Nothing is ever set below a scale of 1, which the back of a hall can read.

import { onResize } from "../ui/dom.js";

const HALVINGS = 6;

/** @param {HTMLElement} box Its only child is the content. */
export function fits(box) {
	const content = /** @type {HTMLElement | null} */ (box.firstElementChild);
	if (!content) return true;
	return content.offsetHeight <= box.clientHeight + 1 && content.scrollWidth <= box.clientWidth + 1;
}

/**
 * Sets the largest `--scale` at which a box holds its content with every name on one line. If there
 * is none, the box is marked as tight, which lets names wrap.
 * @param {HTMLElement} box
 * @param {number} largest
 * @returns {boolean} Whether the content fits.
 */
export function enlarge(box, largest) {
	/** @param {number} scale */
	const fitsAt = (scale) => {
		box.style.setProperty("--scale", `${scale}`);
		return fits(box);
	};
	box.classList.remove("tight");
	if (fitsAt(largest)) return true;
	if (!fitsAt(1)) {
		box.classList.add("tight");
		return fits(box);
	}
	let [small, large] = [1, largest];
	for (let step = 0; step < HALVINGS; step++) {
		const middle = (small + large) / 2;
		if (fitsAt(middle)) small = middle;
		else large = middle;
	}
	return fitsAt(small);
}

/**
 * Makes a function that fits a box, and calls it again whenever something else resizes that box.
 * @param {HTMLElement} box
 * @param {() => void} fit
 */
export function keepFitted(box, fit) {
	const size = () => `${box.clientWidth}x${box.clientHeight}`;
	let fittedAt = "";
	const refit = () => {
		if (box.clientWidth > 0) fit();
		fittedAt = size();
	};
	onResize(box, () => size() !== fittedAt && refit());
	return refit;
}
