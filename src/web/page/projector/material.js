// A reveal, with all that the wall needs to tell it.

import { fetchNames, fetchParts, latestOf } from "../stage/lookups.js";

/** @import { Reveal } from "../connection/events.js" */
/** @import { Parts } from "../stage/stage.js" */
/** @import { Room } from "../state/room.js" */
/** @import { Round } from "./round.js" */

/**
 * @typedef {object} Material A reveal, with what a big room's summary leaves out.
 * @property {Round} round
 * @property {Reveal} reveal
 * @property {Parts} parts
 */

/** The winners of a crowd get a path each, up to this many. More come out by name. */
export const MOST_CLIMBS = 10;

/**
 * Asks at once, because the next draw may soon replace the answers.
 * @param {Room} room
 * @param {Round} round
 * @param {Reveal} event
 * @returns {Promise<Material>}
 */
export async function gather(room, round, event) {
	const [parts, named] = await Promise.all([
		fetchParts(room, round.draw, latestOf(event), MOST_CLIMBS),
		// A burst of draws may have used up the questions that the connection lets wait.
		event.counts && room.connection.answering().then(() => fetchNames(room, round.draw, event)),
	]);
	if (!named) return { round, reveal: event, parts };
	// The answer may already hold later reveals, which are not to be told yet.
	const rewards = new Set(event.counts?.map(({ reward }) => reward));
	const results = named.results.filter(({ reward }) => event.omitted || rewards.has(reward));
	const counts = event.omitted ? named.counts : event.counts;
	const blanks = [...event.blanks, ...named.blanks];
	return { round, reveal: { ...event, results, counts, blanks, omitted: 0 }, parts };
}
