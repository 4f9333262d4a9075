// How to get in: the code with its caption, the address, and the lines for a terminal.

import { pathOf } from "../connection/address.js";
import { fetchInvitation } from "../connection/http.js";
import { fill, h } from "../ui/dom.js";
import { words } from "../words/words.js";
import { whole } from "./lists.js";
import { hall } from "./words.js";

/** @param {import("../state/room.js").Room} room */
export function door(room) {
	const code = h("img", { class: "qr", alt: words.qrCode });
	const terminal = h("p", "terminal fine");
	const open = h("div", "open", h("p", "caption", hall.scanToJoin), code, terminal);
	const locked = h("p", "locked", hall.locked);
	const address = h("p", "address");

	room.on("welcome", async () => {
		const path = pathOf(room.name);
		code.src = `${path}/qr.svg`;
		const invitation = await fetchInvitation(room.name);
		const { url = location.origin + path, nc = "", join = "" } = invitation ?? {};
		// A narrow line breaks before the room, not in the middle of a number.
		const parts = decodeURI(url).split(/(?=\/r\/)/);
		fill(address, parts.map(whole));
		fill(terminal, [h("code", {}, nc), " ", h("code", {}, join)]);
	});
	room.watch(() => {
		// The code would only lead to a refusal, unless it is the list that decides.
		open.hidden = address.hidden = room.isLocked && !room.isListOnly;
		locked.hidden = !open.hidden;
	});
	return { element: h("div", "door", open, locked), address };
}
