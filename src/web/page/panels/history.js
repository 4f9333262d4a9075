// The room's past draws, each with its receipt.

import { spellsBlank } from "../connection/lines.js";
import { Outcome, groupText } from "../state/outcome.js";
import { revealOf } from "../state/receipts.js";
import { button } from "../ui/buttons.js";
import { runIfSure } from "../ui/commands.js";
import { fill, fold, h, row } from "../ui/dom.js";
import { copy, receiptButtons } from "../ui/keep.js";
import { report } from "../ui/messages.js";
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
 * A big room's summary leaves names out, and no summary tells a ring. Then the receipt is read.
 * @param {PastDraw} draw
 * @param {Receipts} receipts
 */
async function linesOf({ id, winners, omitted }, receipts) {
	const lacksNames = winners.some(
		({ reward, names }) => names.length === 0 && !spellsBlank(reward),
	);
	const mayBeRing = winners.some(({ names }) => names.includes(winners[0].reward));
	const { receipt } = omitted > 0 || lacksNames || mayBeRing ? await receipts.get(id) : {};
	if (!receipt) return winners.map(groupText);
	const { kind, names, results } = receipt.receipt;
	if (kind === "ring") return names.map((giver, column) => `${giver} → ${results[column]}`);
	const groups = new Outcome().add(revealOf(receipt.receipt)).groups();
	return groups.map((group) => groupText(group.isBlank ? { ...group, names: [] } : group));
}

/** @param {PastDraw} draw @param {import("../state/room.js").Room} room */
async function entry(draw, room) {
	const { id } = draw;
	const lines = (await linesOf(draw, room.receipts)).join("\n");
	const title = [
		`#${id}`,
		CLOCK.format(new Date(draw.time)),
		...(draw.void ? [words.voidTag] : []),
	];

	const copying = button(words.copyResults, () =>
		copy(`${words.drawTitle(room.name, id)}\n${lines}`),
	);
	const fetching = button(words.receipt, async () => {
		const { receipt } = await report(room.receipts.get(id));
		if (receipt) fetching.replaceWith(...receiptButtons(id, receipt.receipt));
	});
	const voiding = button(
		words.makeVoid,
		() => runIfSure(room, words.confirmVoid(id), `/undo ${id}`),
		"quiet danger",
	);
	copying.hidden = draw.void === true;
	voiding.hidden = !room.isHost || draw.void === true;
	const results = h("p", draw.void ? "void" : "", lines);
	return h("li", "stack", h("b", {}, title.join(" · ")), results, row(copying, fetching, voiding));
}

/** @param {import("../stage/show.js").Show} show */
export function pastDraws(show) {
	const { room } = show;
	const list = h("ul", "history");
	const element = fold(words.history, list);

	async function refresh() {
		if (!element.open) return;
		const { history, error } = await room.connection.ask("/history");
		const draws = history?.draws.reverse() ?? [];
		const entries = await Promise.all(draws.map((draw) => entry(draw, room)));
		if (history?.more) entries.push(h("li", "hint", words.olderDraws));
		if (entries.length === 0)
			entries.push(h("li", "hint", error ? explain(error) : words.noHistory));
		fill(list, entries);
	}

	element.addEventListener("toggle", refresh);
	room.on("undone", refresh);
	room.watchFor(() => [room.isHost], refresh);
	// It waits for the stage, so that it spoils nothing.
	show.watchFor(
		() => [show.finishedId],
		() => show.finishedId && refresh(),
	);
	return element;
}
