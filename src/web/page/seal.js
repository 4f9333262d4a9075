// The seal of the coming draw, and the warning of a server whose draws can be foreseen.

import { h } from "./dom.js";
import { words } from "./words.js";

/** @param {import("./room.js").Room} room */
export function seal(room) {
	const digits = h("code");
	const warning = h("p", "warning", words.seeded);
	room.watch(() => {
		if (digits.textContent !== room.seal) digits.textContent = room.seal;
		warning.hidden = !room.isSeeded;
	});
	return { warning, line: h("p", "seal", words.seal, " ", digits) };
}
