// The room's past draws, each with its receipt.

import { button, fold, h } from "../ui/dom.js";
import { downloadReceipt } from "../ui/keep.js";
import { groupText } from "../state/outcome.js";
import { language, words } from "../words/words.js";

/** @param {import("../state/room.js").Room} room */
export function pastDraws(room) {
	const list = h("ul", "history");
	const element = fold(words.history, list);

	/** @param {import("../connection/events.js").PastDraw} draw */
	function entry({ id, time, winners, omitted }) {
		const when = new Date(time).toLocaleString(language, {
			dateStyle: "short",
			timeStyle: "short",
		});
		const lines = winners.map(groupText).concat(omitted ? words.moreRewards(omitted) : []);
		const receipt = button(words.receipt, () => downloadReceipt(room.connection, id));
		return h("li", {}, h("b", {}, `#${id} · ${when}`), receipt, h("p", {}, lines.join("\n")));
	}

	element.addEventListener("toggle", async () => {
		list.replaceChildren();
		if (!element.open) return;
		const { history, error } = await room.connection.ask("/history");
		const entries = history?.draws.reverse().map(entry) ?? [];
		if (entries.length === 0) entries.push(h("li", "hint", error?.text ?? words.noHistory));
		list.replaceChildren(...entries);
	});
	// The list is fetched on opening, so it is closed before it would go out of date.
	for (const type of /** @type {const} */ (["welcome", "round"]))
		room.on(type, () => (element.open = false));
	return element;
}
