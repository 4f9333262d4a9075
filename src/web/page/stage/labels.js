// Chooses how a ladder's labels are set, so that each is whole, legible and unlike the others.
// All lengths are in em.

const PADDING = 0.4;
const MOST_LINES = 3;
/** Words do not fill their lines exactly. */
const RAGGEDNESS = 1.25;
/** Only a word that is longer than this is broken. */
const WIDEST_CELL = 12;
const NARROWEST_CELL = 1.5;
/**
 * A label that stands on end should be no taller. A longer name shrinks, and a longer reward gets
 * a letter.
 */
const TALLEST = 6;
const LINE_HEIGHT = 1.2;
const LARGEST_STANDING_SCALE = 0.75;
/** How far text may shrink on a page that can scroll, and on a projector. */
const SMALLEST_SCALE = { scrolling: 0.8, fixed: 0.5 };

const MEASURING_PX = 100;
const ruler = document.createElement("canvas").getContext("2d");

/** @param {string} text */
function widthOf(text) {
	if (!ruler) return text.length;
	return ruler.measureText(text).width / MEASURING_PX;
}

/**
 * How long the lines of a label must be, with no word broken.
 * @param {string} label
 * @param {number} lines
 */
function lengthOf(label, lines) {
	const widestWord = Math.max(...label.split(" ").map(widthOf));
	const perLine = (widthOf(label) * Math.min(RAGGEDNESS, lines)) / lines;
	return Math.min(Math.max(widestWord, perLine) + PADDING, WIDEST_CELL);
}

/** @param {string} label */
const cellFor = (label) => lengthOf(label, MOST_LINES);

/** @param {string[]} labels */
const widestCell = (labels) => Math.max(NARROWEST_CELL, ...labels.map(cellFor));

/**
 * A, B, …, Z, AA, AB, …
 * @param {number} index
 * @returns {string}
 */
const letters = (index) =>
	(index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/**
 * @typedef {object} Setting
 * @property {number} scale Of the labels' text.
 * @property {number} cell The least width of a column, before scaling.
 * @property {{length: number, shrink: number}[]} standing For each name, if the names are turned on end.
 * @property {boolean} rewardsStand
 * @property {Map<string, string>} keys A letter for each reward that only a legend has room for.
 */

/**
 * @param {HTMLElement} frame What the ladder has to fit in.
 * @param {string[]} names
 * @param {string[]} rewards Each once.
 * @param {boolean} canScroll
 * @returns {Setting}
 */
export function chooseSetting(frame, names, rewards, canScroll) {
	const { fontSize, fontFamily } = getComputedStyle(frame);
	if (ruler) ruler.font = `700 ${MEASURING_PX}px ${fontFamily}`;
	const column = frame.clientWidth / parseFloat(fontSize) / names.length;
	const smallest = canScroll ? SMALLEST_SCALE.scrolling : SMALLEST_SCALE.fixed;
	const room = canScroll ? Infinity : Math.max(column / smallest, NARROWEST_CELL);

	const namesStand = widestCell(names) > room;
	const tooWide = rewards.filter((reward) => cellFor(reward) > room);
	const keyed = namesStand ? tooWide.filter((it) => widthOf(it) > TALLEST) : tooWide;
	const rewardsStand = tooWide.length > keyed.length;

	const lyingNames = namesStand ? [] : names;
	const lyingRewards = rewardsStand ? [] : rewards.filter((it) => !tooWide.includes(it));
	const cell = widestCell([...lyingNames, ...lyingRewards]);
	const scale = Math.min(
		Math.max(column / cell, smallest),
		namesStand ? LARGEST_STANDING_SCALE : 1,
	);
	const keys = new Map(keyed.map((reward, index) => [reward, letters(index)]));
	const lines = column / scale >= 2 * LINE_HEIGHT ? 2 : 1;
	const standing = (namesStand ? names : []).map((name) => {
		const length = lengthOf(name, lines);
		return { length, shrink: Math.min(Math.max(TALLEST / length, smallest / scale), 1) };
	});
	return { scale, cell, standing, rewardsStand, keys };
}
