// What the host may do about the whole room and its list.

import { quoted } from "../connection/lines.js";
import { Switch, button } from "../ui/buttons.js";
import { run, runIfSure } from "../ui/commands.js";
import { fold, h, hint, row, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/host.js";
import { few } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

const TITLE_CHARACTERS = 60;

/** Says who is not on the list, and so would be lost or left out. @param {Room} room */
function unlisted(room) {
	const names = hint();
	const element = stack(
		names,
		button(words.listEveryone, () => run(room, "/add all")),
	);
	function render() {
		const missing = (room.members ?? []).filter(({ listed, role }) => !listed && role === "player");
		element.hidden = missing.length === 0;
		write(names, words.unlisted(few(missing.map(({ name }) => name))));
	}
	room.watchFor(() => [room.members], render);
	return element;
}

/** A room that admits only its list would shut out a host who is not on it. @param {Room} room */
function ownWayBack(room) {
	const listMe = () => run(room, [`/add ${quoted(room.me)}`, "/watch"]);
	const element = stack(h("p", "warning", words.hostUnlisted), button(words.listMe, listMe));
	room.watch(() => {
		element.hidden =
			!room.isListOnly || room.members?.find(({ name }) => name === room.me)?.listed !== false;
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

/** @param {Room} room @param {import("./undo.js").Undo} undo */
export function roomSettings(room, undo) {
	const lock = new Switch(words.lock, (isOn) => run(room, isOn ? "/lock" : "/unlock"));
	const listOnly = new Switch(words.listOnly, (isOn) => run(room, isOn ? "/lock list" : "/unlock"));
	const chat = new Switch(words.guestsChat, (isOn) =>
		run(room, `/set chat ${isOn ? "yes" : "no"}`),
	);
	const save = new Switch(words.saveRoom, (isOn) =>
		isOn ? run(room, "/set save yes") : runIfSure(room, words.confirmUnsave, "/set save no"),
	);
	const allBack = button(words.allPresent, () => run(room, "/play all"));
	const kickAll = () =>
		confirm(words.confirmRemoveAll) && report(undo.send("/kick all", words.changes.removal));
	const removeAll = button(words.removeAll, kickAll, "danger");
	const undoLatest = button(words.undoLatest, () =>
		runIfSure(room, words.confirmUndoLatest, "/undo"),
	);
	const voidAll = button(
		words.voidAll,
		() => runIfSure(room, words.confirmVoidAll, "/undo all"),
		"danger",
	);
	room.watch(() => {
		lock.show(room.isShut);
		listOnly.show(room.isListOnly);
		chat.show(room.rules.chat !== false);
		save.show(room.rules.save);
		allBack.disabled = !room.members?.some(({ role }) => role === "watcher");
		removeAll.disabled = !room.members?.some(({ added }) => added);
		voidAll.disabled = room.wins.length === 0;
	});
	return fold(
		words.manageRoom,
		...[lock, listOnly, chat, save].map(({ element }) => element),
		hint(words.saveHint),
		ownWayBack(room),
		unlisted(room),
		titleField(room),
		row(allBack, removeAll),
		row(undoLatest, voidAll),
	);
}
