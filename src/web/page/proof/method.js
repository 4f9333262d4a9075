// The method of docs/fairness.md, written a second time so that a browser can check the server.

import { pause } from "../ui/time.js";
import { byBytes, byDigits, hash } from "./hash.js";
import { seat } from "./seating.js";

/** @import { Receipt } from "../connection/events.js" */

/** After this many hashes the page gets a turn, since a room may hold a million tickets. */
const HASHES_AT_ONCE = 5000;

/** The rewards in the order in which they are handed out. @param {Receipt} receipt */
function dealt({ format, rewards, blanks = [] }) {
	if (format === 1) return [...rewards].sort(byBytes);
	if (format >= 3) return rewards;
	/** @param {string} reward */
	const isBlank = (reward) => blanks.includes(reward);
	return [...rewards.filter((reward) => !isBlank(reward)), ...rewards.filter(isBlank)];
}

/** The hash of all that a draw fixes before its last word. @param {Receipt} receipt */
export function termsOf(receipt) {
	const { format, kind, commitment, names, tickets = [], groups = [], placed = [] } = receipt;
	const lines = [
		commitment,
		...(format >= 3 ? [`kind\t${kind}`] : []),
		...names.map((name, at) => `player\t${name}\t${tickets[at] ?? 1}\t${groups[at] ?? ""}`),
		...dealt(receipt).map((reward) => `reward\t${reward}`),
		...placed.map(({ name, gap }) => `rung\t${name}\t${gap}`),
		...(receipt.apart ?? []).map((set) => ["apart", ...set].join("\t")),
		...(receipt.earlier ?? []).map((set) => ["earlier", ...set].join("\t")),
	];
	return hash(`${lines.join("\n")}\n`);
}

/** @param {Receipt} receipt */
const keyOf = (receipt) =>
	hash(`${receipt.secret}\n${termsOf(receipt)}\n${receipt.word?.text ?? ""}`);

/** For each player, the digits by which they are sorted. @param {Receipt} receipt */
async function ranksOf(receipt) {
	const { format, secret, names, tickets = [], groups = [] } = receipt;
	if (format === 1) return names.map((name) => hash(`${secret}\n${name}`));

	const key = keyOf(receipt);
	const ranks = [];
	let hashes = 0;
	for (const [column, name] of names.entries()) {
		const length = tickets[column] ?? 1;
		const own = Array.from({ length }, (_, index) => hash(`${key}\n${name}\n${index + 1}`));
		ranks.push(hash(`${key}\n${groups[column] ?? ""}`) + own.sort()[0]);
		hashes += length;
		if (hashes >= HASHES_AT_ONCE) {
			hashes = 0;
			await pause(0);
		}
	}
	return ranks;
}

/**
 * What each player must have won. It does not read the receipt's own results.
 * @param {Receipt} receipt
 */
export async function resultsOf(receipt) {
	if (receipt.format >= 3) return seat(receipt, keyOf(receipt));
	const ranks = await ranksOf(receipt);
	const columns = [...ranks.keys()].sort((a, b) => byDigits(ranks[a], ranks[b]));
	/** @type {string[]} */
	const results = [];
	dealt(receipt).forEach((reward, place) => (results[columns[place]] = reward));
	return results;
}
