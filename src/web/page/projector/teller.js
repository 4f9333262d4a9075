// Tells the reveals of a draw: suspense, the paths, and only then the results that they lead to.

import { MANY_PATHS_MS, ONE_PATH_MS } from "../stage/ladder.js";
import { latestOf } from "../stage/lookups.js";
import { CROWD } from "../stage/stage.js";
import { winnersOf } from "../state/outcome.js";
import { pause, wantsMotion } from "../ui/time.js";
import { rewardText, words } from "../words/words.js";
import { MOST_CLIMBS } from "./material.js";
import { Haste } from "./scene.js";
import { hall } from "./words.js";

/** @import { Result, Reveal } from "../connection/events.js" */
/** @import { Parts } from "../stage/stage.js" */
/** @import { Effects } from "./effects.js" */
/** @import { LadderScene } from "./ladder-scene.js" */
/** @import { Material } from "./material.js" */
/** @import { Round } from "./round.js" */
/** @import { Sequence } from "./sequence.js" */

const ALL_CLIMBS_MS = 13_000;
const BETWEEN_CLIMBS_MS = 1100;

/** @param {Result[]} results */
const namesOf = (results) => results.map(({ name }) => name);

export class Teller {
	#scene;
	#effects;
	#sequence;

	/**
	 * @param {LadderScene} scene
	 * @param {Effects} effects
	 * @param {Sequence} sequence
	 */
	constructor(scene, effects, sequence) {
		this.#scene = scene;
		this.#effects = effects;
		this.#sequence = sequence;
	}

	get #isHurried() {
		return this.#sequence.haste === Haste.great;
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
	 * @returns {Promise<Reveal>} The part of it that the headline has yet to tell.
	 */
	async run(material, speed) {
		const { round, reveal } = material;
		const fresh = reveal.results.filter(({ name }) => !round.outcome.rewards.has(name));
		const results = fresh.length > 0 ? fresh : reveal.results;
		const winners = winnersOf({ ...reveal, results });
		const hasNewWinners = winners.length > 0 && results.length < reveal.results.length;
		let climax = hasNewWinners ? { results, blanks: reveal.blanks } : reveal;
		if (!wantsMotion() || this.#isHurried) return climax;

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
			climax = (await this.#climbInTurn(material, climbers, speed)) ?? climax;
		} else {
			if (this.#scene.showsPart) this.#scene.showCrowd();
			await this.#climb(material, climbers, speed * MANY_PATHS_MS);
		}
		this.#scene.isRunning = false;
		return climax;
	}

	/**
	 * Adds a reveal's results.
	 * @param {Material} material
	 * @param {Reveal} moment Those that get the headline, and whose paths stand out.
	 */
	tell({ round, reveal, parts }, moment = latestOf(reveal)) {
		const winners = winnersOf(moment);
		const names = namesOf(winners.length > 0 ? winners : moment.results);
		round.outcome.add(reveal);
		const isInView = names.some((name) => this.#scene.ladder?.hasRoute(name));
		if (!isInView && names.length <= MOST_CLIMBS) this.#turnTo(names[0], parts);
		this.#scene.headline.say(round.newsOf(moment));
		this.#scene.stress(names);
		this.#sequence.changed();
	}

	/** Adds results without a word, and leaves the view alone. @param {Material} material */
	add({ round, reveal }) {
		round.outcome.add(reveal);
		this.#scene.paint();
		this.#sequence.changed();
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
	 * @returns {Promise<Reveal | undefined>} The last one's result, unless the wall had to hurry on.
	 */
	async #climbInTurn(material, climbers, speed) {
		/** @param {Result} result */
		const sharers = (result) => climbers.filter(({ reward }) => reward === result.reward).length;
		const inTurn = [...climbers].reverse().sort((a, b) => sharers(b) - sharers(a));
		const duration = speed * Math.min(ONE_PATH_MS, ALL_CLIMBS_MS / climbers.length);
		for (const [index, climber] of inTurn.entries()) {
			if (this.#isHurried) break;
			this.#turnTo(climber.name, material.parts);
			const count = climbers.length > 1 ? `${index + 1} / ${climbers.length}` : "";
			await this.#climb(material, [climber], duration, count);
			const reveal = { results: [climber], blanks: material.reveal.blanks };
			if (index === inTurn.length - 1) return reveal;
			this.tell({ ...material, reveal });
			this.#effects.chime();
			await pause(speed * BETWEEN_CLIMBS_MS);
		}
		return undefined;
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
