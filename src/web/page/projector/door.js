// How to get in: the code with its caption, the address, and the lines for a terminal.

import { h } from "../ui/dom.js";
import { WayIn } from "../ui/way-in.js";
import { words } from "../words/words.js";
import { hall } from "./words.js";

/** @param {import("../state/room.js").Room} room */
export function door(room) {
	const wayIn = new WayIn(/(?=\/r\/)/);
	const { code, address, terminal } = wayIn;
	const open = h("div", "open", h("p", "caption", hall.scanToJoin), code, terminal);
	const locked = h("p", "locked", words.locked);
	terminal.classList.add("fine");
	room.on("welcome", () => wayIn.load(room.name));
	room.watch(() => {
		open.hidden = address.hidden = room.isShut;
		locked.hidden = !room.isShut;
	});
	return { element: h("div", "door", open, locked), address };
}
