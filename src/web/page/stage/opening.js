// The picture of an open ladder before it is drawn, for a phone and a projector alike.

/** @import { Events, Picture, Rung } from "../connection/events.js" */

const FEWEST_ROWS = 4;

/** @param {Events["opened"]} opening @returns {Picture} */
export function barePicture({ names, total }) {
	return { names, rungs: [], bottom: names.map(() => null), first: 0, total };
}

/**
 * Each rung lies in the highest row below every earlier one on its pillars.
 * @param {Rung[]} placed
 * @param {number} gaps
 */
export function rowsOf(placed, gaps) {
	const emptyRow = () => Array(gaps).fill("0");
	const rows = Array.from({ length: FEWEST_ROWS }, emptyRow);
	const firstFree = Array(gaps + 1).fill(0);
	for (const { gap } of placed) {
		const row = Math.max(firstFree[gap - 1], firstFree[gap]);
		rows[row] ??= emptyRow();
		rows[row][gap - 1] = "1";
		firstFree[gap - 1] = firstFree[gap] = row + 1;
	}
	return rows.map((row) => row.join(""));
}
