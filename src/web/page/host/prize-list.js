// The prizes that were prepared beforehand, and the one button that draws the next.

import { button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { fill, fold, hint, row, stack, write } from "../ui/dom.js";
import { words } from "../words/host.js";
import { importRows } from "./import-rows.js";
import { tableInput, tableOf } from "./table-input.js";

/** @import { Room } from "../state/room.js" */

/** @param {Room} room */
export function nextPrize(room) {
	const next = button("", () => run(room, "/next"), "primary big");
	const done = hint(words.allPrizesDrawn);
	const onlyFor = hint();
	const element = stack(next, onlyFor, done);
	room.watch(() => {
		const { reward, left = 0, groups = [] } = room.upNext ?? {};
		element.hidden = !reward && room.prizes.length === 0;
		next.hidden = !reward;
		done.hidden = !next.hidden;
		onlyFor.hidden = groups.length === 0;
		write(onlyFor, words.onlyFor(groups.join(", ")));
		write(next, words.drawNextPrize(reward ?? "", left));
	});
	return element;
}

/** @param {Room} room */
export function prizeList(room) {
	const { connection } = room;

	/** @param {import("./reading.js").Reading} reading */
	async function commit({ prizes = [], starts_with_first_prize = false }) {
		const rows = prizes.map(({ reward, count, groups = [] }) => [
			reward,
			`${count}`,
			groups.join(", "),
		]);
		const reply = await importRows(connection, "/import prizes", ["prize", "count", "for"], rows);
		if (reply.error) return reply;
		// A list that starts with the first prize stays in sight, with the button that turns it round.
		element.open = starts_with_first_prize;
		return reply;
	}

	const input = tableInput(connection, {
		what: "prizes",
		label: words.prizesToList,
		roles: words.prizeColumns,
		cellsOf: ({ prizes = [] }) =>
			prizes.map(({ reward, count, groups = [] }) => [reward, `×${count}`, groups.join(", ")]),
		remarksOn: ({ prizes }) =>
			prizes ? [hint(room.prizes.length > 0 ? words.replacesPrizes : words.prizeListHint)] : [],
		action: words.usePrizes,
		commit,
	});
	const listed = stack();
	const changes = row(
		button(words.reversePrizes, () => run(room, "/prizes reverse")),
		button(words.clearPrizes, () => run(room, "/prizes none"), "danger"),
	);
	const element = fold(words.prizeList, listed, changes, input);

	function render() {
		fill(
			listed,
			tableOf(
				room.prizes.map(({ reward, count, left, groups = [] }) => [
					reward,
					words.prizesLeft(left, count),
					groups.join(", "),
				]),
			),
		);
		changes.hidden = room.prizes.length === 0;
	}

	room.watchFor(() => [room.prizes], render);
	room.watchFor(
		() => [room.isInCharge, room.upNext, room.wins],
		() => room.isInCharge && room.upNext && connection.ask("/prizes"),
	);
	return element;
}
