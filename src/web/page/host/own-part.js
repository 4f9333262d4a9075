// A host who adds a list is often not one of its players, as a teacher is not, so they are asked.

import { button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { h, row } from "../ui/dom.js";
import { words } from "../words/host.js";

/** @param {import("../state/room.js").Room} room */
export function ownPartQuestion(room) {
	let isAnswered = false;
	/** @param {boolean} isPlaying */
	async function answer(isPlaying) {
		const { error } = isPlaying ? {} : await run(room, "/watch");
		isAnswered = element.hidden = !error;
	}
	const answers = row(
		button(words.onlyHosting, () => answer(false), "primary"),
		button(words.playingToo, () => answer(true)),
	);
	const element = h(
		"section",
		{ class: "card question", hidden: "" },
		h("b", { role: "alert" }, words.areYouPlaying),
		answers,
	);
	room.watch(() => (element.hidden ||= !room.isPlayer || room.phase !== "idle"));

	/** @param {string[]} names Those of the list. */
	function ask(names) {
		element.hidden = isAnswered || !room.isPlayer || names.includes(room.me);
		if (!element.hidden) element.scrollIntoView({ block: "center" });
	}
	return { element, ask };
}
