// The way for whoever has the server's host key to take the room over.

import { fold } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/words.js";

/** @param {import("../state/room.js").Room} room */
export function claimHost(room) {
	const field = new Field(words.hostKey, { type: "password" });
	field.sender(words.ok, (key) => room.connection.ask(`/claim ${key}`));
	const element = fold(words.haveHostKey, field.element);
	room.watch(() => (element.hidden = room.isHost));
	return element;
}
