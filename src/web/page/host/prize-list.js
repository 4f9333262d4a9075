// The prizes that were prepared beforehand, and the one button that draws the next.

import { button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { fill, fold, hint, stack, write } from "../ui/dom.js";
import { report } from "../ui/messages.js";
import { words } from "../words/host.js";
import { importRows } from "./import-rows.js";
import { tableInput, tableOf } from "./table-input.js";

/** @import { Room } from "../state/room.js" */

/** @param {Room} room */
export function nextPrize(room) {
	const next = button("", () => run(room, "/next"), "primary big");
	const done = hint(words.allPrizesDrawn);
	const element = stack(next, done);
	room.watch(() => {
		const { reward, left = 0 } = room.upNext ?? {};
		element.hidden = !reward && room.prizes.length === 0;
		next.hidden = !reward;
		done.hidden = !next.hidden;
		write(next, words.drawNextPrize(reward ?? "", left));
	});
	return element;
}

/** @param {Room} room @param {import("./undo.js").Undo} undo */
export function prizeList(room, undo) {
	const { connection } = room;

	/** @param {import("./reading.js").Reading} reading */
	async function commit({ prizes = [] }) {
		const rows = prizes.map(({ reward, count }) => [reward, `${count}`]);
		const reply = await importRows(connection, "/import prizes", ["prize", "count"], rows);
		if (reply.error) return reply;
		undo.offer(words.changes.prizes);
		element.open = false;
		return reply;
	}

	const input = tableInput(connection, {
		what: "prizes",
		label: words.prizesToList,
		roles: words.prizeColumns,
		cellsOf: ({ prizes = [] }) => prizes.map(({ reward, count }) => [reward, `×${count}`]),
		remarksOn: ({ prizes }) =>
			prizes ? [hint(room.prizes.length > 0 ? words.replacesPrizes : words.prizeListHint)] : [],
		action: words.usePrizes,
		commit,
	});
	const listed = stack();
	const clear = button(
		words.clearPrizes,
		() => report(undo.send("/prizes none", words.changes.prizes)),
		"danger",
	);
	const element = fold(words.prizeList, listed, clear, input);

	function render() {
		fill(
			listed,
			tableOf(
				room.prizes.map(({ reward, count, left }) => [reward, words.prizesLeft(left, count)]),
			),
		);
		clear.hidden = room.prizes.length === 0;
	}

	room.watchFor(() => [room.prizes], render);
	room.watchFor(
		() => [room.isHost, room.upNext, room.wins],
		() => room.isHost && room.upNext && connection.ask("/prizes"),
	);
	return element;
}
