// The room's past draws. What fills the fold is loaded when someone first opens it.

import { fold, stack } from "../ui/dom.js";
import { loadLater } from "../ui/later.js";
import { words } from "../words/words.js";

/** @param {import("../stage/show.js").Show} show */
export function pastDraws(show) {
	const place = stack();
	const element = fold(words.history, place);
	async function install() {
		const part = await loadLater(
			show.room.connection,
			() => import("../proof/past-draws.js"),
			place,
		);
		part?.install(show, element, place);
	}
	element.addEventListener("toggle", install, { once: true });
	return element;
}
