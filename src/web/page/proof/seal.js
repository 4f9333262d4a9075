// The seal of the coming draw, and the warning of a server whose draws can be foreseen.

import { h, write } from "../ui/dom.js";
import { words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

/** As much of a hash as a terminal shows. @param {string} digits */
export const shortHash = (digits) => digits.slice(0, 32);

/** @param {Room} room */
export function sealLine(room) {
	const label = h("span");
	const digits = h("code");
	room.watch(() => {
		// Beside a finished draw, this is no longer the code that its receipt holds.
		write(label, room.phase === "idle" ? words.nextSeal : words.seal);
		write(digits, shortHash(room.activity.commitment));
	});
	return h("p", "seal", label, " ", digits);
}

/** @param {Room} room */
export function seedWarning(room) {
	const warning = h("p", "warning", words.seeded);
	room.watch(() => (warning.hidden = !room.isSeeded));
	return warning;
}
