// The ladder before it is drawn, while players lay their rungs on it.

import { shortHash } from "../proof/seal.js";
import { whenChanged } from "../state/watchable.js";
import { button } from "../ui/buttons.js";
import { Clock } from "../ui/clock.js";
import { fill, h, onResize, set, write } from "../ui/dom.js";
import { report } from "../ui/messages.js";
import { rewardText, words } from "../words/words.js";
import { Ladder } from "./ladder.js";

/** @import { Rung } from "../connection/events.js" */
/** @import { Draw } from "../state/draw.js" */
/** @import { Show } from "./show.js" */

const FEWEST_ROWS = 4;

/**
 * Each rung lies in the highest row below every earlier one on its pillars.
 * @param {Rung[]} placed
 * @param {number} gaps
 */
export function rowsOf(placed, gaps) {
	const emptyRow = () => Array(gaps).fill("0");
	const rows = Array.from({ length: FEWEST_ROWS }, emptyRow);
	const firstFree = Array(gaps + 1).fill(0);
	for (const { gap } of placed) {
		const row = Math.max(firstFree[gap - 1], firstFree[gap]);
		rows[row] ??= emptyRow();
		rows[row][gap - 1] = "1";
		firstFree[gap - 1] = firstFree[gap] = row + 1;
	}
	return rows.map((row) => row.join(""));
}

/** @param {Draw} draw @param {string} me @returns {import("./headline.js").Line} */
function lineFor(draw, me) {
	const { opening, wordFrom, terms } = draw;
	const rewards = opening?.rewards ?? [];
	const above = rewards
		.map(({ reward, count }) => rewardText(reward) + (count > 1 ? ` ×${count}` : ""))
		.join(", ");
	if (wordFrom)
		return { above, text: wordFrom === me ? words.yourWord : words.awaitingWord(wordFrom) };
	if (terms || !opening?.gaps) return { above, text: words.readyToDraw };
	if (draw.takesRungFrom(me)) return { above, text: words.tapAGap, tone: "call" };
	return { above, text: words.layingRungs };
}

/**
 * Fills the stage while an open round has no ladder yet.
 * @param {Show} show
 */
export function openLadder(show) {
	const { room, stage } = show;
	/** @type {Ladder | undefined} */
	let ladder;
	/** @type {HTMLButtonElement[]} */
	let gaps = [];

	function build() {
		const { names, total, gaps: count = 0 } = show.draw?.opening ?? {};
		ladder = undefined;
		if (!names || !total || count === 0 || stage.home) return;
		const picture = { names, rungs: [], bottom: names.map(() => null), first: 0, total };
		const viewer = { me: room.me, onName() {}, onReward() {} };
		ladder = new Ladder(picture, viewer);
		ladder.allow(() => false, false);
		gaps = names.slice(1).map((right, index) => {
			const place = () => report(room.answer("rung", `${index + 1}`));
			return set(button(`${index + 1}`, place), { "aria-label": words.gap(names[index], right) });
		});
		ladder.middle.append(fill(h("div", "gaps"), gaps));
		fill(stage.frame, [ladder.element]);
		ladder.fit();
		ladder.centre(room.me);
	}

	const rebuild = whenChanged(() => [show.draw?.opening], build);
	onResize(stage.frame, () => ladder?.fit());
	show.watch(() => {
		const { draw } = show;
		rebuild();
		if (!draw || stage.home) return;
		stage.headline.say(draw.opening ? lineFor(draw, room.me) : { text: words.preparing });
		const rows = rowsOf(draw.placed, gaps.length);
		ladder?.lines.lay(rows, rows.length);
		for (const gap of gaps) gap.disabled = !draw.takesRungFrom(room.me);
	});
}

/** What is worth knowing beside the draw on the stage. @param {Show} show */
export function drawNotes(show) {
	const lines = h("p", { role: "status" });
	const clock = new Clock();
	const element = h("div", "notes", lines, clock.element);
	show.watch(() => {
		const { draw, stage, room } = show;
		const notes = [...(draw?.notes ?? [])];
		if (draw?.opening && !stage.home) {
			const { placed, terms, opening } = draw;
			const last = placed[placed.length - 1];
			if (terms) notes.push(`${words.terms} ${shortHash(terms)}`);
			else if (last) notes.push(words.placed(last.name, placed.length, opening.total));
		}
		if (draw?.word) notes.push(words.wordOf(draw.word.name, draw.word.text));
		if (room.activity.playsNext) notes.push(words.playsNext);
		write(lines, notes.join("\n"));
		clock.show(draw?.wordFrom ? draw.wordDeadline : 0);
		element.hidden = notes.length === 0;
	});
	return element;
}
