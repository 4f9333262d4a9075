// What people say, and what happens in the room.

import { card, h } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { toast } from "../ui/messages.js";
import { someOf, words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

const MOST_LINES = 200;
/** Whoever has scrolled further up than this is reading, and is left there. */
const FOLLOW_PX = 40;

/** @param {Room} room */
export function chatPanel(room) {
	const { connection } = room;
	const log = h("div", { class: "log", role: "log", "aria-label": words.chat, tabindex: 0 });
	/** @param {HTMLElement} line */
	const append = (line) => {
		const isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOW_PX;
		log.append(line);
		if (log.children.length > MOST_LINES) log.firstChild?.remove();
		if (isFollowing) log.scrollTop = log.scrollHeight;
	};
	const say = (/** @type {string} */ from, /** @type {string} */ text) =>
		append(h("p", from === room.me ? "mine" : "", h("b", {}, from), " ", text));
	// What comes with a welcome is old news, or a hint for terminals.
	const note = (/** @type {string} */ text) =>
		connection.isReplaying || append(h("p", "hint", text));

	let [roomName, host] = ["", ""];
	room.on("welcome", () => {
		if (roomName !== room.name) log.replaceChildren();
		[roomName, host] = [room.name, room.host];
	});
	room.on("roster", ({ joined, left, more }) => {
		if (joined.length > 0) note(words.joined(someOf(joined, more)));
		if (left.length > 0) note(words.left(someOf(left, more)));
		if (room.host && room.host !== host) {
			note(words.newHost(room.host));
			if (room.isHost) toast(words.newHost(room.host));
		}
		host = room.host;
	});
	room.on("chat", ({ from, text }) => say(from, text));
	room.on("notice", ({ id, text }) => id === "host_hint" || note(text));
	room.on("error", ({ code, text }) => code === "storage_failed" && note(text));
	// The seal is noted so that it can be compared with the receipt afterwards.
	room.on("round", ({ state }) =>
		note(state === "started" ? words.started(room.seal) : words.cancelled),
	);

	const field = new Field(words.message, { enterkeyhint: "send", placeholder: words.message });
	field.label.className = "unseen";
	field.action(words.send, async (text) => {
		if (!text.trim()) return {};
		const reply = await connection.ask(`/say ${text}`);
		if (!reply.error) {
			say(room.me, text);
			field.consume(text);
		}
		return reply;
	});
	return card(words.chat, log, field.element);
}
