// The room's past draws, each with its receipt.

import { spellsBlank } from "../connection/lines.js";
import { Outcome, groupText } from "../state/outcome.js";
import { revealOf } from "../state/receipts.js";
import { whenChanged } from "../state/watchable.js";
import { fill, fold, h, row } from "../ui/dom.js";
import { receiptButtons } from "../ui/keep.js";
import { explain, language, words } from "../words/words.js";

/** @import { PastDraw } from "../connection/events.js" */
/** @import { Receipts } from "../state/receipts.js" */

const CLOCK = new Intl.DateTimeFormat(language, {
	month: "short",
	day: "numeric",
	hour: "numeric",
	minute: "2-digit",
});

/**
 * A big room's summary leaves names out, and then they are read from the receipt.
 * @param {PastDraw} draw
 * @param {Receipts} receipts
 */
async function groupsOf({ id, winners, omitted }, receipts) {
	const lacksNames = winners.some(
		({ reward, names }) => names.length === 0 && !spellsBlank(reward),
	);
	const { receipt } = omitted > 0 || lacksNames ? await receipts.get(id) : {};
	if (!receipt) return winners;
	const groups = new Outcome().add(revealOf(receipt.receipt)).groups();
	return groups.map((group) => (group.isBlank ? { ...group, names: [] } : group));
}

/** @param {PastDraw} draw @param {Receipts} receipts */
async function entry(draw, receipts) {
	const lines = (await groupsOf(draw, receipts)).map(groupText);
	const title = h("b", {}, `#${draw.id} · ${CLOCK.format(new Date(draw.time))}`);
	return h(
		"li",
		"stack",
		title,
		h("p", {}, lines.join("\n")),
		row(...receiptButtons(receipts, () => draw.id)),
	);
}

/** @param {import("../stage/show.js").Show} show */
export function pastDraws(show) {
	const { connection, receipts } = show.room;
	const list = h("ul", "history");
	const element = fold(words.history, list);

	async function refresh() {
		if (!element.open) return;
		const { history, error } = await connection.ask("/history");
		const draws = history?.draws.reverse() ?? [];
		const entries = await Promise.all(draws.map((draw) => entry(draw, receipts)));
		if (history?.more) entries.push(h("li", "hint", words.olderDraws));
		if (entries.length === 0)
			entries.push(h("li", "hint", error ? explain(error) : words.noHistory));
		fill(list, entries);
	}

	element.addEventListener("toggle", refresh);
	// It waits for the stage, so that it spoils nothing.
	show.watch(
		whenChanged(
			() => [show.finishedId],
			() => show.finishedId && refresh(),
		),
	);
	return element;
}
