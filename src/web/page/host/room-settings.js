// What the host may do about the whole room and its list.

import { Switch, button } from "../ui/buttons.js";
import { fold, hint, row } from "../ui/dom.js";
import { confirmThen, report } from "../ui/messages.js";
import { words } from "../words/host.js";

/** @param {import("../state/room.js").Room} room */
export function roomSettings(room) {
	/** @param {string} command */
	const run = (command) => report(room.connection.ask(command));
	/** @param {string} question @param {string} command */
	const runIfSure = (question, command) =>
		confirmThen(question, () => room.connection.ask(command));

	const lock = new Switch(words.lock, (isOn) => run(isOn ? "/lock" : "/unlock"));
	const save = new Switch(words.saveRoom, (isOn) =>
		isOn ? run("/set save yes") : runIfSure(words.confirmUnsave, "/set save no"),
	);
	const allBack = button(words.allPresent, () => run("/play all"));
	const removeAll = button(
		words.removeAll,
		() => runIfSure(words.confirmRemoveAll, "/kick all"),
		"danger",
	);
	room.watch(() => {
		lock.show(room.isLocked);
		save.show(room.rules.save);
		allBack.disabled = !room.members?.some(({ role }) => role === "watcher");
		removeAll.disabled = !room.members?.some(({ added }) => added);
	});
	return fold(
		words.manageRoom,
		lock.element,
		save.element,
		hint(words.saveHint),
		row(allBack, removeAll),
	);
}
