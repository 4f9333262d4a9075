// The title and the names of those who are in, while people gather.

import { LOBBY } from "../connection/address.js";
import { h } from "../ui/dom.js";
import { words } from "../words/words.js";
import { plainList } from "./lists.js";
import { Pager } from "./pager.js";
import { Sign } from "./sign.js";
import { hall } from "./words.js";

/** @import { Member } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */

/** A room with no title goes by its name, unless that is the one that nobody chose. */
export const titleOf = (/** @type {Room} */ { rules, name }) =>
	rules.title || (name === LOBBY ? words.title : name);

/** @param {Room} room */
export function gathering(room) {
	const title = new Sign("title", 4.6);
	const names = new Pager(1.7);
	/** @type {Set<string>} */
	let greeted = new Set();

	function listPlayers() {
		// The latest to come are the ones who are looking for their names.
		const players = (room.members ?? []).filter(({ role }) => role === "player").reverse();
		const present = players.filter(({ connected }) => connected);
		const chips = [...present, ...players.filter(({ connected }) => !connected)];
		const before = greeted;
		greeted = new Set(present.map(({ name }) => name));
		/** @param {Member} member */
		const chip = ({ name, connected }) => {
			const look = before.has(name) ? "present" : "present new";
			return h("li", `chip whole ${connected ? look : ""}`, name);
		};
		names.show(plainList("ul", "chips", chips, chip));
	}

	room.watchFor(() => [room.members], listPlayers);
	room.watch(() => {
		const below = room.isShut ? `${hall.aboutToStart} · ${words.locked}` : hall.aboutToStart;
		title.say({ text: titleOf(room), below });
	});
	return h("section", "gathering", title.element, names.element);
}
