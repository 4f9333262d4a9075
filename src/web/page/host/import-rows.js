// Hands a table that the host has accepted to the server.

import { quoted } from "../connection/lines.js";

/** @import { Connection } from "../connection/connection.js" */

/**
 * Sends rows that were previewed, numbered so that none can be read as a command.
 * @param {Connection} connection
 * @param {string} opening The `/import` line.
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export async function importRows(connection, opening, headings, rows) {
	// Without the prompt, the rows would go out as chat.
	const opened = await connection.ask(opening);
	if (opened.error) return opened;
	/** @param {string} text */
	const cell = (text) => (text.includes('"') ? quoted(text) : text);
	const lines = rows.map((cells, index) => [index + 1, ...cells.map(cell)].join("\t"));
	const reply = await connection.ask([["no", ...headings].join("\t"), ...lines, "/end"]);
	if (reply.error) connection.ask("/cancel");
	return reply;
}
