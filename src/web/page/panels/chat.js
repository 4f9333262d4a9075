// What people say, and what happens in the room.

import { shortHash } from "../proof/seal.js";
import { Beacon } from "../ui/beacon.js";
import { fill, fold, h, hint } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { toast } from "../ui/messages.js";
import { someOf, words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

const MOST_LINES = 200;
/** Whoever has scrolled further up than this is reading, and is left there. */
const FOLLOW_PX = 40;
/** The notices that are not meant for terminals alone. */
const NOTICES = [
	"envelope_handed",
	"envelope_resealed",
	"left_the_ring",
	"took_your_column",
	"took_added_column",
	"freed",
	"guests_watch",
	"guests_play",
];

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

	const field = new Field(words.message, { enterkeyhint: "send", placeholder: words.message });
	field.label.className = "unseen";
	field.sender(words.send, async (text) => {
		const reply = await room.connection.ask(`/say ${text}`);
		if (reply.error && !reply.error.mayHaveArrived) return reply;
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

/** @param {Room} room @param {(text: string) => void} note */
function noteEvents(room, note) {
	/** @param {string} text */
	const noteAloud = (text) => {
		note(text);
		toast(text);
	};
	let host = "";
	room.on("welcome", () => (host = room.host));
	room.on("roster", ({ joined, left, staying = [], more }) => {
		if (joined.length > 0) note(words.joined(someOf(joined, more)));
		if (left.length > 0) note(words.left(someOf(left, more)));
		if (staying.length > 0) note(words.staying(staying.join(", ")));
		if (room.host && room.host !== host) (room.isHost ? noteAloud : note)(words.newHost(room.host));
		host = room.host;
	});
	room.on("renamed", ({ from, to }) => {
		note(`${from} → ${to}`);
		host = room.host;
	});
	room.on("notice", ({ id, text, name = "" }) => {
		if (NOTICES.includes(id)) note(text.split("\n")[0]);
		if (id === "saved_room" && room.isHost) note(text.split("\n")[0]);
		if (id === "room_damaged") noteAloud(text.split("\n")[0]);
		if (id === "word_missed") noteAloud(words.wordMissed);
		if (id === "turn_missed" && name) note(words.ranOutOfTime(name));
	});
	room.on("error", ({ code, text }) => code === "storage_failed" && noteAloud(text));
	room.on("forfeited", ({ name, reward }) => note(words.forfeits(name, reward)));
	room.on("undone", ({ ids }) =>
		ids.length > 0
			? noteAloud(words.voided(ids.map((id) => `#${id}`).join(", ")))
			: note(words.tookBack),
	);
	room.on("reset", () => note(words.wasReset));
	room.on("round", ({ state }) => {
		if (room.connection.isReplaying) return;
		// The seal is noted so that it can be compared with the receipt afterwards.
		if (state !== "started") note(words.cancelled);
		else if (!room.activity.draw?.id) note(words.started(shortHash(room.activity.commitment)));
	});
}
