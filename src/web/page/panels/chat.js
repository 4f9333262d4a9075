// What people say, and what happens in the room.

import { Beacon } from "../ui/beacon.js";
import { fill, fold, h, hint } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/words.js";
import { noteEvents } from "./happenings.js";

/** @import { Room } from "../state/room.js" */

const MOST_LINES = 200;
/** Whoever has scrolled further up than this is reading, and is left there. */
const FOLLOW_PX = 40;

/** @param {Room} room */
export function chatPanel(room) {
	const log = h("div", { class: "log", role: "log", "aria-label": words.chat, tabindex: 0 });
	const beacon = new Beacon(log, "bottom");

	/** @param {HTMLElement} line */
	function append(line) {
		const isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOW_PX;
		log.append(line);
		if (log.children.length > MOST_LINES) log.firstChild?.remove();
		if (isFollowing) log.scrollTop = log.scrollHeight;
	}
	/** @param {string} from @param {string} text */
	const say = (from, text, remark = "") =>
		append(
			h("p", from === room.me ? "mine" : "", h("b", {}, from), " ", text, h("small", {}, remark)),
		);

	let roomName = "";
	room.on("welcome", () => {
		if (roomName !== room.name) fill(log);
		else if (!log.lastElementChild?.matches(".gap")) append(h("p", "hint gap", words.chatGap));
		roomName = room.name;
	});
	room.on("chat", ({ from, text }) => {
		say(from, text);
		beacon.signal(`${from}: ${text}`);
	});
	noteEvents(room, (text) => append(hint(text)));

	const field = new Field(words.message, {
		enterkeyhint: "send",
		autocorrect: "on",
		placeholder: words.message,
	});
	field.label.className = "unseen";
	field.sender(words.send, async (text) => {
		const reply = await room.connection.ask(`/say ${text}`);
		if (reply.error && !reply.mayHaveArrived) return reply;
		say(room.me, text, reply.error ? ` ${words.unconfirmed}` : "");
		return {};
	});
	const off = hint(words.errors.chat_off);
	const element = fold(words.chat, log, field.element, off);
	element.addEventListener("toggle", () => (log.scrollTop = log.scrollHeight));
	room.watchFor(
		() => [room.isHost],
		() => (element.open = !room.isHost),
	);
	room.watch(() => {
		off.hidden = room.rules.chat !== false;
		field.element.hidden = !off.hidden && !room.isHost;
	});
	return { element, beacon: beacon.element };
}
