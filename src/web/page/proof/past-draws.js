// The list of a room's past draws, each with its receipt and its check.

// With this the bundler keeps all that the list shares with the page in the page's one file.
import "../main.js";
import { spellsBlank } from "../connection/lines.js";
import { Outcome, giftsOf, groupText } from "../state/outcome.js";
import { revealOf } from "../state/receipts.js";
import { whenChanged } from "../state/watchable.js";
import { button } from "../ui/buttons.js";
import { runIfSure } from "../ui/commands.js";
import { fill, h, row, write } from "../ui/dom.js";
import { NumberField } from "../ui/field.js";
import { copy, receiptButtons } from "../ui/keep.js";
import { report } from "../ui/messages.js";
import { explain, language, words } from "../words/words.js";
import { check, worstOf } from "./check.js";

/** @import { PastDraw, Receipt, Winners } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */

const MOST_DRAWS = 1e9;
const CALENDAR = new Intl.DateTimeFormat(language, {
	year: "numeric",
	month: "short",
	day: "numeric",
	weekday: "short",
	hour: "numeric",
	minute: "2-digit",
});

/** @param {Receipt} receipt @param {Winners[]} summary Only this knows who has forfeited. */
function receiptLines(receipt, summary = []) {
	const outcome = new Outcome().add(revealOf(receipt));
	if (receipt.kind === "ring") return giftsOf(outcome);
	return outcome.groups().map((group) => {
		const { forfeited } = summary.find(({ reward }) => reward === group.reward) ?? {};
		return groupText({ ...group, forfeited, names: group.isBlank ? [] : group.names });
	});
}

/** A big room's summary leaves names out. Then the receipt is read. @param {PastDraw} draw @param {Room} room */
async function linesOf({ id, kind, winners, omitted }, room) {
	const lacksNames = winners.some(
		({ reward, names }) => names.length === 0 && !spellsBlank(reward),
	);
	const { receipt } = omitted > 0 || lacksNames ? await room.receipts.get(id) : {};
	if (receipt) return receiptLines(receipt.receipt, winners);
	if (kind !== "ring") return winners.map(groupText);
	return winners.map(({ names, reward }) => words.gift(names.join(", "), reward));
}

/**
 * @param {{id: number, time: string, void?: boolean}} draw
 * @param {string[]} lines Its results.
 * @param {Room} room
 */
function entry({ id, time, void: isVoid = false }, lines, room) {
	const title = [`#${id}`, CALENDAR.format(new Date(time)), ...(isVoid ? [words.voidTag] : [])];
	const conclusion = h("p", { class: "conclusion", role: "status", hidden: "" });

	async function recompute() {
		const { receipt } = (await report(room.receipts.get(id))).receipt ?? {};
		if (!receipt) return;
		checking.replaceWith(...receiptButtons(id, receipt));
		conclusion.hidden = false;
		write(conclusion, words.recomputing);
		const findings = await check(receipt, room.activity.seenOf(id, receipt), new Map());
		write(conclusion, words.conclusions[worstOf(findings)]);
	}

	const checking = button(words.checkDraw, recompute);
	const copying = button(words.copyResults, () =>
		copy([words.drawTitle(room.name, id), ...lines].join("\n")),
	);
	const voiding = button(
		words.makeVoid,
		() => runIfSure(room, words.confirmVoid(id), `/undo ${id}`),
		"quiet danger",
	);
	copying.hidden = isVoid;
	voiding.hidden = isVoid || !room.isInChargeOf(id);
	const results = h("p", isVoid ? "past void" : "past", lines.join("\n"));
	return h(
		"li",
		"stack",
		h("b", {}, title.join(" · ")),
		results,
		conclusion,
		row(copying, checking, voiding),
	);
}

/** Finds a draw that is older than those listed. @param {Room} room @param {HTMLElement} list */
function olderDraw(room, list) {
	const number = new NumberField(words.olderDraw, 1);
	/** @param {number} id */
	async function find(id) {
		const reply = await room.receipts.get(id);
		const { receipt } = reply.receipt ?? {};
		if (receipt) list.append(entry({ ...receipt, id }, receiptLines(receipt), room));
		return reply;
	}
	number.action(words.find, () => number.within(1, MOST_DRAWS, find));
	return number.element;
}

/**
 * @param {import("../stage/show.js").Show} show
 * @param {HTMLDetailsElement} fold
 * @param {HTMLElement} place
 */
export function install(show, fold, place) {
	const { room } = show;
	const list = h("ul", "history");
	const older = olderDraw(room, list);
	older.hidden = true;
	place.append(list, older);

	async function refresh() {
		if (!fold.open) return;
		const { history, error } = await room.connection.ask("/history");
		const draws = history?.draws.reverse() ?? [];
		const entries = await Promise.all(
			draws.map(async (draw) => entry(draw, await linesOf(draw, room), room)),
		);
		older.hidden = !history?.more;
		fill(
			list,
			entries.length > 0 ? entries : [h("li", "hint", error ? explain(error) : words.noHistory)],
		);
	}

	fold.addEventListener("toggle", refresh);
	room.on("undone", refresh);
	room.on("redone", refresh);
	// It waits for the stage, so that it spoils nothing.
	const onChange = whenChanged(
		() => [show.finishedId, room.isHost, room.isInCharge, show.draw],
		refresh,
	);
	show.watch(() => show.isBusy || onChange());
	show.changed();
}
