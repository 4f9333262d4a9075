// The evening's winners: one list to read, copy or save, and the host's way to draw a prize again.

import { latestWins, prizesOf, winCounts } from "../state/ledger.js";
import { whenChanged } from "../state/watchable.js";
import { button } from "../ui/buttons.js";
import { run, runIfSure } from "../ui/commands.js";
import { fill, fold, h, hint, row, stack, write } from "../ui/dom.js";
import { copy, download } from "../ui/keep.js";
import { words } from "../words/words.js";
import { asCells, asCsv } from "./winners-table.js";

/** @import { Win } from "../connection/events.js" */

/** @param {import("../stage/show.js").Show} show */
export function winnersPanel(show) {
	const { room } = show;
	const list = h("dl", "results winners");
	const counts = h("p", "tally");
	const sittingOut = h("p", "tally");
	const empty = hint(words.noWinners);
	const advice = hint(words.redrawHint);

	const saveFile = () => download(`sadari-${room.name}.csv`, "text/csv", asCsv(room.wins));
	const reset = button(words.reset, () => runIfSure(room, words.confirmReset, "/reset"), "danger");
	// The host's bare `/winners` is what brings them to a projector.
	const project = button(words.projectWinners, () => run(room, "/winners"));
	const keeping = row(
		button(words.copyList, () => copy(asCells(room.wins))),
		button(words.saveList, saveFile),
		project,
		reset,
	);
	const filled = stack(counts, sittingOut, list, advice, keeping);
	const element = fold(words.winners, empty, filled);

	function render() {
		const redrawable = new Set(
			[...latestWins(room.wins)].filter(({ id }) => room.isInChargeOf(id)),
		);
		/** @param {Win} win */
		const person = (win) => {
			const { name, reward, forfeited } = win;
			const others = new Set([win.listed_as, win.won_as].filter(Boolean));
			const label = others.size > 0 ? `${name} (${[...others].join(", ")})` : name;
			if (!redrawable.has(win)) return h(forfeited ? "s" : "span", {}, label);
			return button(
				label,
				() => runIfSure(room, words.confirmRedraw(name, reward), `/redraw ${name}`),
				"chip",
			);
		};
		const rows = prizesOf(room.wins).map(({ id, reward, wins }) =>
			h(
				"div",
				{},
				h("dt", {}, h("small", {}, `#${id}`), " ", reward),
				fill(h("dd"), wins.map(person)),
			),
		);
		fill(list, rows);
		const often = winCounts(room.wins);
		// While nobody has won twice, it would only say the list again.
		counts.hidden = !often.some(([, count]) => count > 1);
		write(
			counts,
			words.howOften(often.map(([name, count]) => words.timesWon(name, count)).join(", ")),
		);
		sittingOut.hidden = room.sittingOut.length === 0;
		write(sittingOut, words.sitOut(room.sittingOut.join(", ")));
		empty.hidden = rows.length > 0;
		filled.hidden = rows.length === 0;
		advice.hidden = redrawable.size === 0;
		project.hidden = !room.isHost;
		reset.hidden = !room.isInCharge;
	}

	element.addEventListener("toggle", () => room.lookAtWins(element.open));
	const update = whenChanged(
		() => [room.wins, room.isHost, room.isInCharge, room.undoable],
		render,
	);
	// It waits for the stage, so that it spoils nothing.
	show.watch(() => show.isBusy || update());
	return element;
}
