// The winners as a table for a spreadsheet.

import { quoted } from "../connection/lines.js";
import { words } from "../words/words.js";

/** @import { Win } from "../connection/events.js" */

/** Without it Excel does not read a CSV file as UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** An apostrophe keeps a spreadsheet from running a cell as a formula. @param {string} text */
const inert = (text) => (/^[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);

/** @param {Win[]} wins @param {string} separator */
function tableOf(wins, separator) {
	// A spreadsheet may split a file at a semicolon or a tab, whatever the file meant.
	const needsQuotes = separator === "," ? /[",;\t]/ : /"/;
	/** @param {string} text */
	const cell = (text) => (needsQuotes.test(text) ? quoted(inert(text)) : inert(text));
	const rows = wins.map(({ id, reward, name, forfeited }) => [
		`${id}`,
		reward,
		name,
		forfeited ? words.forfeited : words.won,
	]);
	return [words.winnerColumns, ...rows]
		.map((cells) => `${cells.map(cell).join(separator)}\r\n`)
		.join("");
}

/** @param {Win[]} wins */
export const asCsv = (wins) => BYTE_ORDER_MARK + tableOf(wins, ",");

/** For pasting. @param {Win[]} wins */
export const asCells = (wins) => tableOf(wins, "\t");
