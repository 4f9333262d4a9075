// Tells the reveals of a draw: suspense, the paths, and only then the results that they lead to.

import { MANY_PATHS_MS, ONE_PATH_MS } from "../stage/ladder.js";
import { fetchNames, fetchParts, latestOf } from "../stage/lookups.js";
import { CROWD } from "../stage/stage.js";
import { winnersOf } from "../state/outcome.js";
import { pause, wantsMotion } from "../ui/time.js";
import { rewardText, words } from "../words/words.js";
import { hall } from "./words.js";

/** @import { Result, Reveal } from "../connection/events.js" */
/** @import { Parts } from "../stage/stage.js" */
/** @import { Room } from "../state/room.js" */
/** @import { Effects } from "./effects.js" */
/** @import { LadderScene } from "./ladder-scene.js" */
/** @import { Pace } from "./pace.js" */
/** @import { Round } from "./round.js" */

/**
 * @typedef {object} Material A reveal, with what a big room's summary leaves out.
 * @property {Round} round
 * @property {Reveal} reveal
 * @property {Parts} parts
 */

/** The winners of a crowd get a path each, up to this many. More come out by name. */
const MOST_CLIMBS = 10;
const ALL_CLIMBS_MS = 13_000;
const BETWEEN_CLIMBS_MS = 1100;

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
		fetchNames(room, round.draw, event),
	]);
	if (!named) return { round, reveal: event, parts };
	// The answer may already hold later reveals, which are not to be told yet.
	const rewards = new Set(event.counts?.map(({ reward }) => reward));
	const results = named.results.filter(({ reward }) => event.omitted || rewards.has(reward));
	const counts = event.omitted ? named.counts : event.counts;
	const blanks = [...event.blanks, ...named.blanks];
	return { round, reveal: { ...event, results, counts, blanks, omitted: 0 }, parts };
}

/** @param {Result[]} results */
const namesOf = (results) => results.map(({ name }) => name);

export class Teller {
	#scene;
	#effects;
	#pace;
	#onChange;

	/**
	 * @param {LadderScene} scene
	 * @param {Effects} effects
	 * @param {Pace} pace
	 * @param {() => void} onChange More results are out.
	 */
	constructor(scene, effects, pace, onChange) {
		this.#scene = scene;
		this.#effects = effects;
		this.#pace = pace;
		this.#onChange = onChange;
	}

	/** Shows the drawn ladder, before any result. @param {Round} round */
	lay(round) {
		const { picture } = round.draw;
		this.#scene.headline.say({ above: round.subject, text: words.whereTo });
		this.#scene.showNotes();
		if (picture && picture.names.length === picture.total) this.#scene.show(picture);
		else this.#scene.showCrowd();
	}

	/**
	 * Runs the paths of a reveal, in a way that does not give it away.
	 * @param {Material} material
	 * @param {number} speed The share of the usual time to take.
	 */
	async run(material, speed) {
		if (!wantsMotion() || this.#pace.isHurried) return;
		const { round, reveal } = material;
		const fresh = reveal.results.filter(({ name }) => !round.outcome.rewards.has(name));
		const results = fresh.length > 0 ? fresh : reveal.results;
		const winners = winnersOf({ ...reveal, results });
		const isOnePath = reveal.results.length === 1 && !reveal.counts;
		// Where the hall cannot follow everyone, it follows the prizes.
		const isWide = round.count > CROWD || !this.#scene.ladder?.isWhole;
		const followsPrizes = reveal.by_reward || (isWide && !isOnePath && round.givesPrizes);
		const climbers = winners.length > 0 || !reveal.by_reward ? winners : results;

		this.#effects.startDrumroll();
		this.#scene.isRunning = true;
		if (!followsPrizes) {
			await this.#descend(material, namesOf(results), isOnePath, speed);
		} else if (isWide && climbers.length <= MOST_CLIMBS) {
			await this.#climbInTurn(material, climbers, speed);
		} else {
			if (this.#scene.showsPart) this.#scene.showCrowd();
			await this.#climb(material, climbers, speed * MANY_PATHS_MS);
		}
		this.#scene.isRunning = false;
	}

	/** Says a reveal's results, and stresses their paths. @param {Material} material */
	tell({ round, reveal, parts }) {
		const moment = latestOf(reveal);
		const winners = winnersOf(moment);
		const names = namesOf(winners.length > 0 ? winners : moment.results);
		round.outcome.add(reveal);
		const isInView = names.some((name) => this.#scene.ladder?.hasRoute(name));
		if (!isInView && names.length <= MOST_CLIMBS) this.#turnTo(names[0], parts);
		this.#scene.headline.say(round.newsOf(moment));
		this.#scene.stress(names);
		this.#onChange();
	}

	/** Adds results without a word, and leaves the view alone. @param {Material} material */
	add({ round, reveal }) {
		round.outcome.add(reveal);
		this.#scene.paint();
		this.#onChange();
	}

	/**
	 * @param {Material} material
	 * @param {string[]} names
	 * @param {boolean} isOnePath
	 * @param {number} speed
	 */
	async #descend({ round, reveal, parts }, names, isOnePath, speed) {
		const lead = isOnePath ? names[0] : "";
		const text = lead ? `${lead} → ?` : words.drumroll;
		const below = lead ? "" : round.odds;
		this.#scene.headline.say({
			above: round.subject,
			names: [lead],
			text,
			below,
			tone: "suspense",
		});
		if (lead) this.#turnTo(lead, parts);
		else if (this.#scene.showsPart) this.#scene.showCrowd();
		const { ladder } = this.#scene;
		if (lead) ladder?.centre(lead);
		// A summary may name only the winners, so everyone runs.
		const runners = reveal.counts ? (ladder?.picture.names ?? []) : names;
		const duration = speed * (lead ? ONE_PATH_MS : MANY_PATHS_MS);
		await (ladder?.run(runners, { duration, lead }) ?? pause(duration));
	}

	/**
	 * Runs from the rewards up. In a crowd the names are hidden meanwhile.
	 * @param {Material} material
	 * @param {Result[]} climbers
	 * @param {number} duration
	 * @param {string} count Which of how many this is.
	 */
	async #climb({ round }, climbers, duration, count = "") {
		const { ladder, headline } = this.#scene;
		const rewards = [...new Set(climbers.map(({ reward }) => reward))];
		const question = round.kind === "ring" ? hall.whoGives : hall.whoWins;
		headline.say({
			above: `${question} ${count}`.trim(),
			text: rewards.length === 1 ? rewardText(rewards[0]) : round.subject,
			below: round.odds,
			tone: "suspense",
		});
		this.#scene.uncover(climbers);
		const names = namesOf(climbers);
		ladder?.veil(round.count > CROWD);
		await (ladder?.run(names, { duration, lead: names[0], isUpward: true }) ?? pause(duration));
		ladder?.veil(false);
	}

	/**
	 * The winners of a wide ladder are far apart, so they are found one by one, the rarest prize last.
	 * @param {Material} material
	 * @param {Result[]} climbers
	 * @param {number} speed
	 */
	async #climbInTurn(material, climbers, speed) {
		/** @param {Result} result */
		const sharers = (result) => climbers.filter(({ reward }) => reward === result.reward).length;
		const inTurn = [...climbers].reverse().sort((a, b) => sharers(b) - sharers(a));
		const duration = speed * Math.min(ONE_PATH_MS, ALL_CLIMBS_MS / climbers.length);
		for (const [index, climber] of inTurn.entries()) {
			if (this.#pace.isHurried) return;
			this.#turnTo(climber.name, material.parts);
			const count = climbers.length > 1 ? `${index + 1} / ${climbers.length}` : "";
			await this.#climb(material, [climber], duration, count);
			if (index === inTurn.length - 1) return;
			const reveal = { results: [climber], blanks: material.reveal.blanks };
			this.tell({ ...material, reveal });
			this.#effects.chime();
			await pause(speed * BETWEEN_CLIMBS_MS);
		}
	}

	/**
	 * Shows the part of a big ladder that holds a player's path, and never one that does not.
	 * @param {string} name
	 * @param {Parts} parts
	 */
	#turnTo(name, parts) {
		if (!name || this.#scene.ladder?.hasRoute(name)) return;
		const part = parts.get(name);
		if (part) this.#scene.show(part, name);
		else this.#scene.showCrowd();
	}
}
