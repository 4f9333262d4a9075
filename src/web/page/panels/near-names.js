// "Is this you?": the listed names that are close to one that was typed.

import { Keepsakes } from "../connection/keepsakes.js";
import { personKey } from "../connection/lines.js";
import { button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { fill, h } from "../ui/dom.js";
import { words } from "../words/words.js";

/** The listed names that someone has said are not theirs. @type {Keepsakes<string[]>} */
const declined = new Keepsakes("declinedNames");

/** @param {string} room @param {string} name @param {string[]} near */
export const decline = (room, name, near) => declined.set(personKey(room, name), near);

/** @param {string[]} near @param {(name: string) => unknown} choose */
export function nearNames(near, choose) {
	if (near.length === 0) return [];
	const choices = near.map((name) => button(name, () => choose(name), "primary"));
	return [h("b", { role: "alert" }, words.whichAreYou), ...choices];
}

/**
 * Asks a member who may be playing twice. The server repeats its doubt on each return, so the
 * question stays until it is answered.
 * @param {import("../state/room.js").Room} room
 */
export function nameQuestion(room) {
	const element = h("section", { class: "card question", hidden: "" });

	/** @param {string[]} near */
	function ask(near) {
		const known = declined.get(personKey(room.name, room.me)) ?? [];
		function sayNo() {
			decline(room.name, room.me, near);
			ask([]);
		}
		element.hidden = near.every((name) => known.includes(name));
		const choices = nearNames(near, (listed) => run(room, `/name ${listed}`));
		fill(element, element.hidden ? [] : [...choices, button(words.notOnList, sayNo)]);
		if (!element.hidden) scrollTo(0, 0);
	}

	room.on("welcome", () => ask([]));
	room.on("renamed", ({ to }) => to === room.me && ask([]));
	room.on("not_listed", ({ near }) => ask(near));
	room.on("notice", ({ id, near = [] }) => id === "now_listed_hint" && ask(near));
	return element;
}
