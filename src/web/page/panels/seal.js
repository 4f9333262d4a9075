// The seal of the coming draw, and the warning of a server whose draws can be foreseen.

import { h } from "../ui/dom.js";
import { words } from "../words/words.js";

/** @param {import("../state/room.js").Room} room */
export function seal(room) {
	const [label, digits] = [h("span"), h("code")];
	const warning = h("p", "warning", words.seeded);
	room.watch(() => {
		// Beside a finished draw, this is no longer the code that its receipt holds.
		label.textContent = room.phase === "idle" ? words.nextSeal : words.seal;
		if (digits.textContent !== room.seal) digits.textContent = room.seal;
		warning.hidden = !room.isSeeded;
	});
	return { warning, line: h("p", "seal", label, " ", digits) };
}
