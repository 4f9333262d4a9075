// A member's own results of earlier draws, so that none is missed by being away.

import { spellsBlank } from "../connection/lines.js";
import { fill, h } from "../ui/dom.js";
import { rewardText, words } from "../words/words.js";

/** @import { OwnResult } from "../connection/events.js" */
/** @import { Show } from "../stage/show.js" */

/** Of the results that are no wins, only this many of the latest are shown. */
const MOST_BLANKS = 3;
const MOST_KEPT = 100;

/** @param {OwnResult} result */
const isWin = ({ reward, blank = spellsBlank(reward), forfeited }) => !blank && !forfeited;

/** @param {OwnResult} result */
const textOf = ({ kind, reward }) => (kind === "ring" ? words.ownGift(reward) : rewardText(reward));

/** @param {Show} show @param {(result: OwnResult) => void} onMissedWin */
export function ownResults(show, onMissedWin) {
	const { room, stage } = show;
	/** Oldest first. @type {OwnResult[]} */
	let known = [];
	const list = h("ul", "chips");
	const element = h("section", "card own-results", h("h2", {}, words.myResults), list);

	function render() {
		const earlier = known
			.filter(({ id }) => id !== show.draw?.id || show.draw.isPast || show.crossing)
			.reverse();
		const shown = earlier.filter((result, index) => isWin(result) || index < MOST_BLANKS);
		const chips = shown.map((result) => {
			const reward = h(result.forfeited ? "s" : "b", {}, textOf(result));
			return h(
				"li",
				isWin(result) ? "chip won" : "chip",
				h("small", {}, `#${result.id}`),
				" ",
				reward,
			);
		});
		fill(list, chips);
		element.hidden = chips.length === 0;
	}

	async function fetchAll() {
		const { mine } = await room.connection.ask("/mine");
		if (!mine) return;
		const missed = mine.results.filter((it) => !known.some(({ id }) => id === it.id));
		known = mine.results;
		render();
		const win = missed.filter(isWin).pop();
		// The last game's role must not be taken for what the new envelope holds.
		if (win && win.id > (room.activity.secret?.id ?? 0)) onMissedWin(win);
	}

	function noteTheDrawOnStage() {
		const { finishedId: id } = show;
		const reward = stage.ownResult;
		if (
			id &&
			reward !== undefined &&
			!show.draw?.isVoid &&
			!known.some((result) => result.id === id)
		) {
			const blank = stage.outcome.blanks.has(reward);
			known = [...known.slice(-MOST_KEPT), { id, reward, blank, kind: show.draw?.kind }];
		}
		render();
	}

	room.on("welcome", fetchAll);
	room.on("reset", fetchAll);
	room.on("undone", fetchAll);
	room.on("redone", fetchAll);
	room.watch(() => element.classList.toggle("below-envelope", room.activity.secret !== undefined));
	// A new name may be another listed person, with other results.
	room.on("renamed", ({ to }) => to === room.me && fetchAll());
	room.on("forfeited", ({ name }) => name === room.me && fetchAll());
	show.watchFor(
		() => [show.draw, show.draw?.isPast, show.crossing, show.finishedId],
		noteTheDrawOnStage,
	);
	return element;
}
