// The line that a player's path makes. Its units are columns across and rows down.

/** @import { Picture } from "../connection/events.js" */
/** @typedef {[x: number, y: number]} Point */

/**
 * The corners from the top of a column to the bottom. In a part of a big ladder there are none for
 * a path that reaches a cut edge, where it may take a rung that was not sent.
 * @param {Picture} picture
 * @param {number} column
 * @param {boolean} staysInside The part was cut for this player.
 * @returns {Point[] | undefined}
 */
export function routeFrom({ names, rungs, first, total }, column, staysInside) {
	const isCutEdge = () =>
		(column === 0 && first > 0) || (column === names.length - 1 && first + names.length < total);
	/** @type {Point[]} */
	const corners = [[column, 0]];
	for (const [index, row] of rungs.entries()) {
		if (!staysInside && isCutEdge()) return undefined;
		const step = Number(row[column] === "1") - Number(row[column - 1] === "1");
		if (step !== 0) corners.push([column, index + 1], [(column += step), index + 1]);
	}
	return [...corners, [column, rungs.length + 1]];
}

/**
 * The first `share` of a route, by its length on the screen.
 * @param {Point[]} corners
 * @param {number} share From 0 to 1.
 * @param {number} aspect How many times wider a column is than a row is high.
 */
export function headOf(corners, share, aspect) {
	const lengths = corners
		.slice(1)
		.map(([x, y], leg) => Math.abs(x - corners[leg][0]) * aspect + Math.abs(y - corners[leg][1]));
	let left = share * lengths.reduce((sum, length) => sum + length);
	let leg = 0;
	while (leg < lengths.length - 1 && left > lengths[leg]) left -= lengths[leg++];
	const [[x, y], [toX, toY]] = corners.slice(leg);
	const part = left / lengths[leg];
	/** @type {Point} */
	const tip = [x + (toX - x) * part, y + (toY - y) * part];
	return { passed: corners.slice(0, leg + 1), tip };
}

/** The column in which a route ends. @param {Point[]} corners */
export const endOf = (corners) => corners[corners.length - 1][0];
