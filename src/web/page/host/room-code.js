// The owner's code for a saved room.

import { button } from "../ui/buttons.js";
import { runIfSure } from "../ui/commands.js";
import { fold, h, hint, row, write } from "../ui/dom.js";
import { copy } from "../ui/keep.js";
import { words } from "../words/host.js";

/** @import { Room } from "../state/room.js" */

/** The code, why it matters, and its buttons. @param {Room} room @param {HTMLElement} other One more button. */
function codeView(room, other) {
	const code = h("code", "room-code");
	const copying = button(words.copyRoomCode, () =>
		copy(words.roomCodeNote(room.name, `${code.textContent}`)),
	);
	room.watch(() => write(code, room.ownership.kept?.code ?? ""));
	return [code, hint(words.roomCodeHint), row(copying, other)];
}

/** Asks a new owner to keep the code, until they say that they have. @param {Room} room */
export function keepCodeCard(room) {
	const { ownership } = room;
	const noted = button(words.codeIsKept, () => ownership.noteCode(), "primary");
	const element = h(
		"section",
		"card question",
		h("b", {}, words.keepRoomCode),
		...codeView(room, noted),
	);
	room.watch(() => (element.hidden = !ownership.owns || ownership.kept?.isNoted !== false));
	// The code is told once, and this browser may have missed that. A host's claim changes nothing.
	const lacksCode = () => ownership.owns && room.isHost && !ownership.kept;
	room.watchFor(
		() => [lacksCode(), room.undoable],
		() => lacksCode() && ownership.claim(),
	);
	return element;
}

/** It is folded, since the host's screen may be on a wall. @param {Room} room */
export function roomCodeFold(room) {
	const replace = button(words.replaceCode, () =>
		runIfSure(room, words.confirmReplaceCode, "/claim new"),
	);
	const element = fold(words.roomCode, ...codeView(room, replace));
	room.watch(() => (element.hidden = !room.ownership.owns || !room.ownership.kept));
	return element;
}
