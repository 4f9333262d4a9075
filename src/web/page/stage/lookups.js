// What a big room's summary leaves out, fetched at once because the next draw may soon replace it.

import { total, winnersOf } from "../state/outcome.js";
import { revealOf } from "../state/receipts.js";
import { BIG_ROOM } from "../state/room.js";
import { FEW_WINNERS } from "./headline.js";

/** @import { Events, Reveal } from "../connection/events.js" */
/** @import { Draw } from "../state/draw.js" */
/** @import { Room } from "../state/room.js" */

/**
 * A big room reveals several players only as a summary, so this answers a `/results`.
 * @param {Events["results"]} event
 */
export const isLookup = ({ total, counts, own, results }) =>
	total > BIG_ROOM && !counts && !own && results.length > 1;

/**
 * Of everything that a replay holds, the reveal that the room saw last.
 * @param {Reveal} replay
 * @returns {Reveal}
 */
export function latestOf(replay) {
	const latest = new Set(replay.latest);
	const results = replay.results.filter(({ name }) => latest.has(name));
	if (results.length === 0 || results.length === replay.results.length) return replay;
	return { results, blanks: replay.blanks };
}

/**
 * The parts of the ladder that hold the paths of a reveal's few winners.
 * @param {Room} room
 * @param {Draw} draw
 * @param {Reveal} reveal
 * @param {number} most
 */
export async function fetchParts(room, draw, reveal, most = FEW_WINNERS) {
	/** @type {import("./stage.js").Parts} */
	const parts = new Map();
	// Guests stay at their own part, which also spares the server a question from each of them.
	if (room.isGuest || reveal.own || (draw.picture?.total ?? 0) <= BIG_ROOM) return parts;
	const told = reveal.results.length === 1 ? reveal.results : winnersOf(reveal);
	const asked = told.slice(0, most).map(async ({ name }) => {
		const { trace } = await room.connection.ask(`/trace ${name}`);
		if (!trace || draw !== room.activity.draw) return;
		// A covered reward must stay so until its runner arrives.
		parts.set(name, draw.opening ? { ...trace, bottom: trace.bottom.map(() => null) } : trace);
	});
	await Promise.all(asked);
	return parts;
}

/**
 * The same reveal with every winner's name, for a host or a projector.
 * @param {Room} room
 * @param {Draw} draw
 * @param {Reveal} reveal
 * @returns {Promise<Reveal | undefined>} Nothing if no name is missing, or none can be had.
 */
export async function fetchNames(room, draw, reveal) {
	const { counts = [], blanks, omitted } = reveal;
	const prizes = counts.filter(({ reward }) => !blanks.includes(reward));
	const winners = total(prizes);
	if (room.isGuest || (!omitted && winnersOf(reveal).length >= winners)) return undefined;

	// If this reveal ended the draw, that is known by the time of the answer.
	await room.connection.ask();
	if (draw.isFinished) {
		const { receipt } = await room.receipts.get(draw.id);
		return receipt && revealOf(receipt.receipt);
	}
	const { results } = await room.connection.ask("/results");
	return draw === room.activity.draw ? results : undefined;
}
