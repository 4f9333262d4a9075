// What is worth knowing beside the draw on a member's stage.

import { shortHash } from "../proof/seal.js";
import { Clock } from "../ui/clock.js";
import { h, write } from "../ui/dom.js";
import { words } from "../words/words.js";

/** @param {import("./show.js").Show} show */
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
