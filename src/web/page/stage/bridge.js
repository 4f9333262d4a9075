// The picture of the bridge game.

import { h } from "../ui/dom.js";
import { words } from "../words/words.js";

/** @param {import("../connection/events.js").Events["bridge"]} steps @param {number} length */
export function bridgePicture({ up, down }, length) {
	/** @param {string} side @param {string[]} marks */
	const lane = (side, marks) => {
		const cells = Array.from({ length }, (_, index) => {
			const mark = marks[index]?.trim() ?? "";
			return h("td", { "data-mark": mark, class: index === up.length ? "ahead" : "" }, mark);
		});
		return h("tr", {}, h("th", { scope: "row" }, side), ...cells);
	};
	return h("table", {}, lane(words.up, up), lane(words.down, down));
}
