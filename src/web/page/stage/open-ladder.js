// The ladder before it is drawn, while players lay their rungs on it.

import { tallyText } from "../state/outcome.js";
import { whenChanged } from "../state/watchable.js";
import { button } from "../ui/buttons.js";
import { fill, h, onResize, set } from "../ui/dom.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";
import { Ladder, onlooker } from "./ladder.js";
import { barePicture, rowsOf } from "./opening.js";

/** @import { Draw } from "../state/draw.js" */
/** @import { Show } from "./show.js" */

/** @param {Draw} draw @param {string} me @returns {import("./headline.js").Line} */
function lineFor(draw, me) {
	const { opening, wordFrom, terms } = draw;
	const above = opening?.rewards.map(tallyText).join(", ");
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
		const opening = show.draw?.opening;
		ladder = undefined;
		if (!opening?.gaps || stage.home) return;
		const { names } = opening;
		ladder = new Ladder(barePicture(opening), onlooker(room.me));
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
