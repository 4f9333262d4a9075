// Puts what happens in a room into words, for the chat.

import { shortHash } from "../proof/seal.js";
import { toast } from "../ui/messages.js";
import { someOf, words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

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

/** @param {number[]} ids */
const numbers = (ids) => ids.map((id) => `#${id}`).join(", ");

/** @param {Room} room @param {(text: string) => void} note */
export function noteEvents(room, note) {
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
	room.on("notice", ({ id, brief, name = "" }) => {
		if (NOTICES.includes(id) || (id === "saved_room" && room.isHost)) note(brief);
		if (id === "room_damaged") noteAloud(brief);
		if (id === "word_missed") noteAloud(words.wordMissed);
		if (id === "turn_missed" && name) note(words.ranOutOfTime(name));
	});
	room.on("error", ({ code, brief }) => code === "storage_failed" && noteAloud(brief));
	room.on("forfeited", ({ name, reward }) => note(words.forfeits(name, reward)));
	room.on("undone", ({ ids }) =>
		ids.length > 0 ? noteAloud(words.voided(numbers(ids))) : note(words.tookBack),
	);
	room.on("redone", ({ ids }) =>
		ids.length > 0 ? noteAloud(words.standsAgain(numbers(ids))) : note(words.didAgain),
	);
	room.on("reset", () => note(words.wasReset));
	room.on("round", ({ state }) => {
		if (room.connection.isReplaying) return;
		// The seal is noted so that it can be compared with the receipt afterwards.
		if (state !== "started") note(words.cancelled);
		else if (!room.activity.draw?.id) note(words.started(shortHash(room.activity.commitment)));
	});
}
