// Explains the finished draw in plain words, and works it out again in this browser.

import { fill, fold, h, hint, row, stack } from "../ui/dom.js";
import { receiptButtons } from "../ui/keep.js";
import { loadLater } from "../ui/later.js";
import { explain, words } from "../words/words.js";
import { sealLine, shortHash } from "./seal.js";

/** @import { Receipt } from "../connection/events.js" */
/** @import { Show } from "../stage/show.js" */
/** @import { Finding } from "./check.js" */

/** @param {Finding} finding @param {Receipt} receipt @param {string} terms */
function findingItem({ step, verdict }, receipt, terms) {
	const evidence = {
		seal: shortHash(receipt.commitment),
		terms: shortHash(terms),
		word: receipt.word?.text ?? "",
		results: "",
	};
	const told = [h("p", {}, words.proofSteps[step]), h("code", {}, evidence[step])];
	return h("li", verdict, ...told, h("b", {}, words.verdicts[verdict]));
}

/** @param {Show} show */
export function proofCard(show) {
	const { room } = show;
	const findings = h("ol", "findings");
	const conclusion = h("p", { class: "conclusion", role: "status" });
	const keeping = row();
	const finished = stack(conclusion, findings, hint(words.proofLimit), keeping);
	const element = fold(words.isItFair, h("p", {}, words.fairInShort), finished, sealLine(room));

	async function recompute() {
		const { draw, finishedId } = show;
		finished.hidden = !finishedId;
		fill(findings);
		fill(keeping);
		conclusion.textContent = words.recomputing;
		if (!element.open || !draw || !finishedId) return;

		const checker = await loadLater(room.connection, () => import("./check.js"), keeping);
		if (!checker) return;
		const { receipt, error } = await room.receipts.get(finishedId);
		if (error) conclusion.textContent = explain(error);
		if (!receipt || draw !== show.draw) return;
		fill(keeping, receiptButtons(finishedId, receipt.receipt));
		const found = await checker.check(receipt.receipt, draw, show.stage.outcome.rewards);
		if (draw !== show.draw) return;
		conclusion.textContent = `#${finishedId} · ${words.conclusions[checker.worstOf(found)]}`;
		fill(
			findings,
			found.map((finding) => findingItem(finding, receipt.receipt, draw.terms)),
		);
	}

	element.addEventListener("toggle", recompute);
	show.watchFor(() => [show.finishedId, show.draw?.isVoid], recompute);
	return element;
}
