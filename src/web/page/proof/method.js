// The method of docs/fairness.md, written a second time so that a browser can check the server.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** @import { Receipt } from "../connection/events.js" */

/** After this many hashes the page gets a turn, since a room may hold a million tickets. */
const HASHES_AT_ONCE = 5000;

const encoder = new TextEncoder();

/** `crypto.subtle` does not exist on plain http://. @param {string} text */
export const hash = (text) => bytesToHex(sha256(encoder.encode(text)));

/** @param {string} a @param {string} b */
const byDigits = (a, b) => Number(a > b) - Number(a < b);

/** @param {string} a @param {string} b */
const byBytes = (a, b) => byDigits(bytesToHex(encoder.encode(a)), bytesToHex(encoder.encode(b)));

/** The rewards in the order in which they are handed out. @param {Receipt} receipt */
function dealt({ format, rewards, blanks = [] }) {
	if (format === 1) return [...rewards].sort(byBytes);
	/** @param {string} reward */
	const isBlank = (reward) => blanks.includes(reward);
	return [...rewards.filter((reward) => !isBlank(reward)), ...rewards.filter(isBlank)];
}

/** The hash of all that a format-2 draw fixes before its last word. @param {Receipt} receipt */
export function termsOf(receipt) {
	const { commitment, names, tickets = [], groups = [], placed = [] } = receipt;
	const lines = [
		commitment,
		...names.map((name, at) => `player\t${name}\t${tickets[at] ?? 1}\t${groups[at] ?? ""}`),
		...dealt(receipt).map((reward) => `reward\t${reward}`),
		...placed.map(({ name, gap }) => `rung\t${name}\t${gap}`),
	];
	return hash(`${lines.join("\n")}\n`);
}

/** For each player, the digits by which they are sorted. @param {Receipt} receipt */
async function ranksOf(receipt) {
	const { format, secret, names, tickets = [], groups = [], word } = receipt;
	if (format === 1) return names.map((name) => hash(`${secret}\n${name}`));

	const key = hash(`${secret}\n${termsOf(receipt)}\n${word?.text ?? ""}`);
	const ranks = [];
	let hashes = 0;
	for (const [column, name] of names.entries()) {
		const length = tickets[column] ?? 1;
		const own = Array.from({ length }, (_, index) => hash(`${key}\n${name}\n${index + 1}`));
		ranks.push(hash(`${key}\n${groups[column] ?? ""}`) + own.sort()[0]);
		hashes += length;
		if (hashes >= HASHES_AT_ONCE) {
			hashes = 0;
			await new Promise((goOn) => setTimeout(goOn));
		}
	}
	return ranks;
}

/**
 * What each player must have won. It does not read the receipt's own results.
 * @param {Receipt} receipt
 */
export async function resultsOf(receipt) {
	const ranks = await ranksOf(receipt);
	const columns = [...ranks.keys()].sort((a, b) => byDigits(ranks[a], ranks[b]));
	/** @type {string[]} */
	const results = [];
	dealt(receipt).forEach((reward, place) => (results[columns[place]] = reward));
	return results;
}
