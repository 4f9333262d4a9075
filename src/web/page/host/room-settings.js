// What the host may do about the whole room and its list.

import { quoted, quotedList } from "../connection/lines.js";
import { Choice, Switch, button } from "../ui/buttons.js";
import { run, runIfSure } from "../ui/commands.js";
import { fold, h, hint, row, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/host.js";
import { few } from "../words/words.js";
import { roomCodeFold } from "./room-code.js";

/** @import { Room } from "../state/room.js" */

const TITLE_CHARACTERS = 60;
/** @type {Record<string, string>} */
const DOORS = { open: "/unlock", list: "/lock list", shut: "/lock" };

/** Says who is not on the list, and so would be lost or left out. @param {Room} room */
function unlisted(room) {
	const names = hint();
	const element = stack(
		names,
		button(words.listEveryone, () => run(room, ["/add all", "/set save yes"])),
	);
	function render() {
		const missing = (room.members ?? []).filter(
			({ listed, role }) => !(listed && room.rules.save) && role === "player",
		);
		element.hidden = missing.length === 0;
		write(names, words.unlisted(few(missing.map(({ name }) => name))));
	}
	room.watchFor(() => [room.members, room.rules.save], render);
	return element;
}

/** A room that admits only its list would shut out a host who is not on it. @param {Room} room */
function ownWayBack(room) {
	const listMe = () => run(room, [`/add ${quoted(room.me)}`, "/watch"]);
	const element = stack(h("p", "warning", words.hostUnlisted), button(words.listMe, listMe));
	room.watch(() => {
		element.hidden =
			!room.isListOnly ||
			room.ownership.owns ||
			room.members?.find(({ name }) => name === room.me)?.listed !== false;
	});
	return element;
}

/** @param {Room} room */
function titleField(room) {
	const field = new Field(words.roomTitle, { maxlength: TITLE_CHARACTERS });
	field.action(words.change, () => room.connection.ask(`/set title ${field.text || "none"}`));
	room.watchFor(
		() => [room.rules.title],
		() => (field.input.value = room.rules.title ?? ""),
	);
	return field.element;
}

/** It brings back everyone but the host, who may be there only to host. @param {Room} room */
function allPresent(room) {
	const absent = () =>
		(room.members ?? [])
			.filter(({ role, listed }) => role === "watcher" && (listed || !room.isListOnly))
			.map(({ name }) => name)
			.filter((name) => name !== room.me);
	const line = () =>
		room.isPlayer || room.isListOnly ? "/play all" : `/play ${quotedList(absent())}`;
	const element = button(words.allPresent, () => run(room, line()));
	room.watch(() => (element.disabled = absent().length === 0 || room.isPrizeListGuarded));
	return element;
}

/** @param {Room} room */
export function roomSettings(room) {
	const door = new Choice(words.whoMayEnter, words.doors, (value) => run(room, DOORS[value]));
	const chat = new Switch(words.guestsChat, (isOn) =>
		run(room, `/set chat ${isOn ? "yes" : "no"}`),
	);
	const save = new Switch(words.saveRoom, (isOn) =>
		isOn ? run(room, "/set save yes") : runIfSure(room, words.confirmUnsave, "/set save no"),
	);
	const kickAll = () =>
		runIfSure(
			room,
			room.activity.secret ? words.confirmRemoveAllFromSecret : words.confirmRemoveAll,
			"/kick all",
		);
	const removeAll = button(words.removeAll, kickAll, "danger");
	const voidAll = button(
		words.voidAll,
		() => runIfSure(room, words.confirmVoidAll, "/undo all"),
		"danger",
	);
	const ownersOnly = stack(
		h("div", "stack rule", hint(words.whoMayEnter), door.element),
		ownWayBack(room),
		chat.element,
		save.element,
		hint(words.saveHint),
		unlisted(room),
		titleField(room),
		roomCodeFold(room),
		row(removeAll, voidAll),
	);
	room.watch(() => {
		ownersOnly.hidden = room.isStandIn;
		door.show(room.isListOnly ? "list" : room.isLocked ? "shut" : "open");
		chat.show(room.rules.chat !== false);
		save.show(room.rules.save);
		removeAll.disabled = !room.members?.some(({ added }) => added);
		voidAll.disabled = room.wins.length === 0;
	});
	return fold(words.manageRoom, ownersOnly, row(allPresent(room)));
}
