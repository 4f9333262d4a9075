// The buttons that take back the host's latest step, or do it again. The server names the steps.

import { button } from "../ui/buttons.js";
import { run, runIfSure } from "../ui/commands.js";
import { stack, write } from "../ui/dom.js";
import { words } from "../words/host.js";

/** @param {import("../stage/show.js").Show} show */
export function undoButtons(show) {
	const { room } = show;

	function takeBack() {
		const { text = "", ids = [] } = room.undoable.undo ?? {};
		if (ids.length === 0) return run(room, "/undo");
		const isSecret = ids.includes(room.activity.secret?.id ?? 0);
		return runIfSure(room, isSecret ? words.confirmVoidSecret : words.confirmUndo(text), "/undo");
	}

	const undo = button("", takeBack, "quiet");
	const redo = button("", () => run(room, "/redo"), "quiet");
	const element = stack(undo, redo);
	show.watch(() => {
		const steps = room.undoable;
		undo.hidden = !steps.undo;
		redo.hidden = !steps.redo;
		element.hidden = show.isBusy || (undo.hidden && redo.hidden);
		write(undo, `↶ ${words.undo(steps.undo?.text ?? "")}`);
		write(redo, `↷ ${words.redo(steps.redo?.text ?? "")}`);
	});
	return element;
}
