// Shortens what has no room even at the smallest size. Lengths are in em, in the measured font.

import { lengthOf } from "../stage/labels.js";

/** @param {string} text @param {number} length */
const fitsIn = (text, length) => lengthOf(text.replace(/ /g, "\u00a0"), 1) <= length;

/**
 * As many letters as fit beside an ellipsis, and whole words if at least one fits.
 * @param {string[]} letters
 * @param {number} length
 */
function first(letters, length) {
	let count = 1;
	while (count < letters.length && fitsIn(`${letters.slice(0, count + 1).join("")}…`, length)) {
		count += 1;
	}
	const wordsEnd = Math.max(letters.lastIndexOf(" ", count), letters.lastIndexOf("-", count));
	return letters.slice(0, wordsEnd > 0 && count < letters.length ? wordsEnd : count);
}

/**
 * The start and the end of a text, each within a length. Names may share either.
 * @param {string} text
 * @param {number} length
 */
export function endsOf(text, length) {
	const letters = [...text];
	const start = first(letters, length);
	const lastWord = text.slice(text.lastIndexOf(" ") + 1);
	// The start of a long surname is easier to know than its end.
	if (lastWord !== text && !fitsIn(lastWord, length)) {
		return [start.join(""), `${first([...lastWord], length).join("")}…`];
	}
	const end = first(letters.slice(start.length).reverse(), length).reverse();
	return [`${start.join("")}…`, end.join("").trim()];
}

/** @param {string} word @param {number} length */
export const shortened = (word, length) =>
	fitsIn(word, length) ? word : endsOf(word, (length + 1) / 2).join("");
