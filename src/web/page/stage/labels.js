// Gives each column of a ladder the width that its labels need. All lengths are in em.

const PADDING = 0.4;
/** Words do not fill their lines exactly. */
const RAGGEDNESS = 1.25;
export const LINES = 3;
const NARROWEST = 1.5;
/** As in the style sheet. Only a word that is longer than this is broken. */
const WIDEST = 12;
/** So many columns fit without scrolling, whatever their labels. */
const ALWAYS_IN_VIEW = 3;
const SMALLEST_SCALE = 0.8;

const MEASURING_PX = 100;
const ruler = document.createElement("canvas").getContext("2d");

/** Takes a frame's font for what is measured next, and gives its width. @param {Element} frame */
export function measureIn(frame) {
	const { fontSize, fontFamily } = getComputedStyle(frame);
	if (ruler) ruler.font = `700 ${MEASURING_PX}px ${fontFamily}`;
	return frame.clientWidth / parseFloat(fontSize);
}

/** @param {string} text */
const widthOf = (text) => (ruler ? ruler.measureText(text).width / MEASURING_PX : text.length);

/**
 * How long the lines of a label must be, with no word broken.
 * @param {string} label
 * @param {number} lines
 */
export function lengthOf(label, lines) {
	const words = label.split(" ");
	const perLine = words.length > lines ? (widthOf(label) * Math.min(RAGGEDNESS, lines)) / lines : 0;
	return Math.max(...words.map(widthOf), perLine) + PADDING;
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Makes the columns as even as their needs allow, so that a long label widens only its own.
 * @param {number[]} needs
 * @param {number} room
 */
export function spread(needs, room) {
	const narrow = [...needs].sort((a, b) => a - b);
	let usual = narrow[Math.floor((needs.length - 1) / 2)];
	if (sum(needs) <= room + 0.01) {
		while (narrow.length > 1 && narrow[narrow.length - 1] > room / narrow.length) {
			room -= narrow.pop() ?? 0;
		}
		usual = room / narrow.length;
	}
	return needs.map((need) => Math.max(need, usual));
}

/**
 * The columns' widths on a page that can scroll, and the scale of their text.
 * @param {Element} frame What the ladder has to fit in.
 * @param {string[]} names
 * @param {string[]} rewards
 */
export function chooseWidths(frame, names, rewards) {
	const room = Math.min(measureIn(frame), names.length * WIDEST);
	const widest = Math.min(WIDEST, room / SMALLEST_SCALE / Math.min(ALWAYS_IN_VIEW, names.length));
	const needs = names.map((name, column) => {
		const need = Math.max(lengthOf(name, LINES), lengthOf(rewards[column] ?? "", LINES));
		return Math.max(NARROWEST, Math.min(need, widest));
	});
	const scale = Math.min(Math.max(room / sum(needs), SMALLEST_SCALE), 1);
	return { widths: spread(needs, room / scale), scale };
}
