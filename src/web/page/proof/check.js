// Holds a receipt against what this page saw for itself.

// With this the bundler keeps all that the check shares with the page in the page's one file.
import "../main.js";
import { asGiven } from "../state/receipts.js";
import { hash } from "./hash.js";
import { resultsOf, termsOf } from "./method.js";

/** @import { Receipt } from "../connection/events.js" */
/** @import { Draw } from "../state/draw.js" */

/**
 * @typedef {"holds" | "missed" | "fails"} Verdict "missed": the page came too late to know.
 * @typedef {{step: "seal" | "terms" | "word" | "results", verdict: Verdict}} Finding
 */

/** @param {boolean} isRight @returns {Verdict} */
const verdictOf = (isRight) => (isRight ? "holds" : "fails");

/** @param {Receipt} receipt @param {Draw} draw @returns {Verdict} */
function checkSeal({ secret, commitment }, { seals, isWitnessed }) {
	if (hash(secret) !== commitment) return "fails";
	if (seals.includes(commitment)) return "holds";
	return isWitnessed ? "fails" : "missed";
}

/** @param {Receipt} receipt @param {Draw} draw @returns {Verdict} */
function checkTerms(receipt, { terms, placed, opening, isWitnessed }) {
	if (!isWitnessed && !terms) return "missed";
	const rungs = (list = placed) => JSON.stringify(list.map(({ name, gap }) => [name, gap]));
	const hasNames = (opening?.names ?? []).every((name) => receipt.names.includes(name));
	const hasRewards = (opening?.rewards ?? []).every(
		({ reward, count }) => receipt.rewards.filter((it) => it === reward).length === count,
	);
	const hasRungs = rungs(receipt.placed ?? []) === rungs();
	const hasTerms = receipt.format > 1 && termsOf(receipt) === terms;
	return verdictOf(hasTerms && hasNames && hasRewards && hasRungs);
}

/** @param {Receipt} receipt @param {Map<string, string>} shown */
async function checkResults(receipt, shown) {
	const results = await resultsOf(receipt);
	const byName = asGiven(receipt, results);
	const isAsStored = receipt.names.every(
		(_, column) => results[column] === receipt.results[column],
	);
	const isAsShown = [...shown].every(([name, reward]) => byName.get(name) === reward);
	return verdictOf(isAsStored && isAsShown);
}

/**
 * @param {Receipt} receipt
 * @param {Draw} draw
 * @param {Map<string, string>} shown Each reward that the page displayed, by name.
 */
export async function check(receipt, draw, shown) {
	/** @type {Finding[]} */
	const findings = [{ step: "seal", verdict: checkSeal(receipt, draw) }];
	if (receipt.format === 2 || draw.opening || draw.terms) {
		findings.push({ step: "terms", verdict: checkTerms(receipt, draw) });
	}
	if (receipt.word?.text || draw.word) {
		const verdict = verdictOf(receipt.word?.text === draw.word?.text);
		findings.push({ step: "word", verdict: draw.isWitnessed ? verdict : "missed" });
	}
	findings.push({ step: "results", verdict: await checkResults(receipt, shown) });
	return findings;
}

/** @param {Finding[]} findings @returns {Verdict} */
export function worstOf(findings) {
	const verdicts = findings.map(({ verdict }) => verdict);
	return /** @type {const} */ (["fails", "missed"]).find((it) => verdicts.includes(it)) ?? "holds";
}
