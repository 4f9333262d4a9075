// Asks the server how it would read a table. Nothing is changed by that.

import { fetchJson } from "../connection/http.js";
import { words } from "../words/host.js";
import { language } from "../words/words.js";

/**
 * @typedef {{name: string, group: string | null, tickets: number, id_hash?: string}} Person
 * @typedef {{number: number, heading: string | null, sample: string[],
 *   values?: {text: string, rows: number}[]}} Column
 */

/**
 * @typedef {object} Account The facts of a reading.
 * @property {{name: string} | null} sheet
 * @property {string | null} encoding
 * @property {number | null} heading
 * @property {{number: number, holds: string | null}[]} columns
 * @property {boolean} every_cell
 */

/**
 * @typedef {object} Reading The answer of `POST /list/preview`. A refusal has `code` and `text`.
 * @property {Column[]} [columns]
 * @property {{name: string}[]} [sheets]
 * @property {{number: number, text: string}[]} [rows] Those that could be the heading.
 * @property {string[]} [encodings]
 * @property {Record<string, number | null>} [chosen] Columns, by what they hold.
 * @property {Person[]} [people]
 * @property {string[][]} [apart] Sets of names.
 * @property {{reward: string, count: number, groups?: string[]}[]} [prizes]
 * @property {boolean} [starts_with_first_prize]
 * @property {{row: number, name: string}[]} [changed]
 * @property {{text: string}[]} [skipped]
 * @property {string[]} [reading] The account in sentences.
 * @property {Account} [account]
 * @property {string} [code]
 * @property {string} [text]
 */

const MOST_BYTES = 10 * 2 ** 20;

/** A browser refuses to read a file that was changed after it was chosen. @param {Blob} table */
export const bytesOf = (table) => table.arrayBuffer().catch(() => undefined);

/**
 * @param {Blob} table
 * @param {string[][]} choices Keys with their values.
 * @returns {Promise<Reading>}
 */
export async function read(table, choices) {
	if (table.size > MOST_BYTES) return { text: words.listTooBig };
	const body = await bytesOf(table);
	if (!body) return { text: words.chooseAgain };
	const query = new URLSearchParams([...choices, ["lang", language]]);
	const reading = await fetchJson(`/list/preview?${query}`, { method: "POST", body });
	return reading ?? { code: "unsent", text: words.listUnread };
}
