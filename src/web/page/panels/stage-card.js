// The draw as a member sees it, with the buttons for revealing, paging and keeping it.

import { drawNotes } from "../stage/notes.js";
import { openLadder } from "../stage/open-ladder.js";
import { resultRows } from "../stage/results.js";
import { CROWD } from "../stage/stage.js";
import { giftsOf, groupText } from "../state/outcome.js";
import { revealOf } from "../state/receipts.js";
import { button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { fill, h, hint, row, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { copy } from "../ui/keep.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";

/** @import { Show } from "../stage/show.js" */

/** The columns that `/ladder PAGE` counts to a page. */
const PAGE_COLUMNS = 10;

/** @param {Show} show @param {HTMLElement} openControls The host's. */
export function stageCard(show, openControls) {
	const { room, stage } = show;
	const number = h("p", "draw-number");
	const results = h("dl", "results");
	const gifts = h("ul", "chips gifts");
	const element = h(
		"section",
		"card stage",
		number,
		stage.headline.element,
		drawNotes(show),
		lastWord(show),
		stage.frame,
		pager(show),
		openControls,
		revealing(show),
		results,
		gifts,
		keeping(show),
	);
	show.watch(() => {
		const { draw, crossing } = show;
		element.hidden = !draw || draw.isPast || crossing !== undefined;
		element.classList.toggle("void", draw?.isVoid === true);
		const label = draw?.isVoid ? words.voided : words.drawNumber;
		write(number, draw?.id ? label(`#${draw.id}`) : "");
	});
	function list() {
		const isRing = show.draw?.kind === "ring";
		fill(results, isRing ? [] : resultRows(stage.outcome, room.me));
		fill(gifts, isRing ? linesOf(show).map((gift) => h("li", "chip", gift)) : []);
	}
	show.watchFor(() => [stage.edition], list);
	openLadder(show);
	return element;
}

/** The results as text. @param {Show} show */
function linesOf({ draw, stage: { outcome } }) {
	return draw?.kind === "ring" ? giftsOf(outcome) : outcome.groups().map(groupText);
}

/** @param {Show} show */
function lastWord(show) {
	const { room } = show;
	const field = new Field(words.wordLabel, { maxlength: 100, enterkeyhint: "send" });
	field.sender(words.send, (text) => room.answer("word", text), "primary");
	show.watch(() => (field.element.hidden = show.phase !== "open" || room.prompt !== "word"));
	return field.element;
}

/** @param {Show} show */
function revealing(show) {
	const { room, stage } = show;
	const own = button(words.revealOwn, () => show.ask(room.me));
	const all = button(words.revealAll, () => show.ask("all"), "primary");
	const query = new Field(words.query);
	query.sender(words.reveal, (text) => room.answer("query", text));
	const element = stack(query.element, row(own, all));
	show.watch(() => {
		const { names = [], total = 0 } = stage.home ?? {};
		own.hidden = total > CROWD || !names.includes(room.me) || !show.mayReveal(room.me);
		own.classList.toggle("primary", !room.isHost);
		all.hidden = !(show.phase === "reveal" && room.isHost);
		query.element.hidden = all.hidden || total <= PAGE_COLUMNS;
		element.hidden = own.hidden && all.hidden;
	});
	return element;
}

/** @param {Show} show */
function keeping(show) {
	const { room, stage } = show;
	const isComplete = () =>
		stage.outcome.rewards.size + (show.draw?.removed.length ?? 0) === stage.home?.total;
	async function complete() {
		const id = show.finishedId;
		const { receipt } = await report(room.receipts.get(id));
		if (receipt && id === show.finishedId) stage.add(revealOf(receipt.receipt));
	}
	function copyAll() {
		const title = words.drawTitle(room.name, show.finishedId);
		copy([title, ...linesOf(show)].join("\n"));
	}
	const showAll = button(words.allResults, complete);
	// It is offered once all results are here, because Safari copies only within the tap itself.
	const copying = button(words.copyResults, copyAll);
	const element = row(showAll, copying);
	show.watch(() => {
		element.hidden = !show.finishedId;
		showAll.hidden = isComplete();
		copying.hidden = !isComplete() || show.draw?.isVoid === true;
	});
	return element;
}

/** Turns the pages of a ladder that is too big to be sent whole. @param {Show} show */
function pager(show) {
	const { room, stage } = show;
	let previous = 0;
	let next = 0;
	/** @param {number} page */
	async function turnTo(page) {
		const { ladder } = await run(room, `/ladder ${page}`);
		if (ladder && !show.isBusy) stage.show(ladder);
	}
	const back = button(words.previous, () => turnTo(previous), "repeating");
	const forward = button(words.next, () => turnTo(next), "repeating");
	const goHome = button(words.myPart, () => stage.home && stage.show(stage.home));
	const place = hint();
	const element = h("div", "stack pager", place, row(back, goHome, forward));
	show.watch(() => {
		const { first = 0, names = [], total = 0 } = stage.ladder?.picture ?? {};
		const end = first + names.length;
		previous = Math.ceil(first / PAGE_COLUMNS);
		next = Math.floor(end / PAGE_COLUMNS) + 1;
		element.hidden = names.length === total;
		place.textContent = words.part(first + 1, end, total);
		back.disabled = show.isBusy || first === 0;
		forward.disabled = show.isBusy || end === total;
		goHome.disabled = show.isBusy || stage.ladder?.picture === stage.home;
		goHome.hidden = !stage.home?.names.includes(room.me);
	});
	return element;
}
