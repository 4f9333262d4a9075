// Puts a room's draws on a member's stage. Events come faster than they
// can be told, so each waits its turn, and none is skipped.

import { looksLikeCommand, sameName, spellsBlank } from "../connection/lines.js";
import { winnersOf } from "../state/outcome.js";
import { Watchable } from "../state/watchable.js";
import { report } from "../ui/messages.js";
import { pause, wantsMotion } from "../ui/time.js";
import { words } from "../words/words.js";
import { FEW_WINNERS } from "./headline.js";
import { ONE_PATH_MS } from "./ladder.js";
import { fetchNames, fetchParts, isLookup, latestOf } from "./lookups.js";
import { Queue } from "./queue.js";
import { CROWD, Stage } from "./stage.js";

/** @import { Events, Reveal } from "../connection/events.js" */
/** @import { Draw } from "../state/draw.js" */
/** @import { Room } from "../state/room.js" */

/** With more steps than this waiting, paths run at a faster pace. */
const BEHIND = 2;
const FAST_PACE = 0.4;
/** Before a guest's own path runs, their phone may still be letting them read another result. */
const OWNERS_LEAD_MS = 1500;

/**
 * @typedef {object} Options
 * @property {() => number} readingMs How long a result stays before anything replaces it.
 * @property {(reveal: Reveal) => void} [onTold] A live reveal has been told.
 */

export class Show extends Watchable {
	/** The draw on the stage. @type {Draw | undefined} */
	draw;
	/** Its number, once all of it has been told. */
	finishedId = 0;
	#options;
	#queue = new Queue(() => this.#refresh());
	#toldAt = -Infinity;
	/** Whether the headline tells a prize that the host revealed. */
	#tellsHostsPrize = false;
	/**
	 * These come just before the results that they belong to.
	 * @type {Events["uncovered"]["rewards"]}
	 */
	#uncovered = [];
	/** Who lands on the reward that was last tapped here. */
	#climber = "";
	/** Settles when the results that wait for their owners have been added. */
	#trailing = Promise.resolve();

	/** @param {Room} room @param {Options} options */
	constructor(room, options) {
		super();
		this.room = room;
		this.#options = options;
		/** @type {Stage} */
		this.stage = new Stage({
			get me() {
				return room.me;
			},
			get keepsOwnResult() {
				return room.isGuest;
			},
			onName: (name) => this.ask(name),
			onReward: (name, reward) => {
				this.#climber = name;
				return this.ask(reward && this.#canAskFor(reward) ? reward : name);
			},
		});
		this.stage.watch(() => this.#refresh());
		room.watch(() => this.#refresh());
		room.on("welcome", () => this.#begin());
		room.on("round", () => this.#begin());
		room.on("ladder", (picture) => picture === room.activity.draw?.picture && this.#lay(picture));
		room.on("uncovered", ({ rewards }) => (this.#uncovered = this.#uncovered.concat(rewards)));
		room.on("results", (event) => this.#reveal(event));
		room.on("finished", ({ id }) =>
			this.#queue.add(async () => {
				await this.#trailing;
				this.finishedId = id;
			}),
		);
	}

	/** Whether the stage is behind the room. */
	get isBusy() {
		return this.#queue.isBusy;
	}

	/** The room's bridge, once the draws before it have been told. */
	get crossing() {
		return this.isBusy ? undefined : this.room.activity.crossing;
	}

	/** The phase of the room, if the stage shows the same draw. */
	get phase() {
		return this.draw === this.room.activity.draw ? this.room.phase : "behind";
	}

	/** @param {string} name */
	mayReveal(name) {
		const { room, stage } = this;
		if (this.phase !== "reveal" || stage.outcome.rewards.has(name)) return false;
		if (this.draw?.removed.includes(name)) return false;
		return room.isHost || (name === room.me && (stage.home?.total ?? 0) <= CROWD);
	}

	/** Reveals a name, a reward or `all`. @param {string} query */
	ask(query) {
		return report(this.room.answer("query", query));
	}

	/**
	 * Asking for a reward makes every screen climb from it. But the server may take it for a name,
	 * and a tap on one miss should not reveal them all.
	 * @param {string} reward
	 */
	#canAskFor(reward) {
		const { names = [], bottom = [], total = 0 } = this.stage.home ?? {};
		if (names.length < total || bottom.includes(null) || looksLikeCommand(reward)) return false;
		const count = bottom.filter((it) => it === reward).length;
		if (count > 1 && (spellsBlank(reward) || count > FEW_WINNERS)) return false;
		return !["all", ...names].some((it) => sameName(it, reward));
	}

	#begin() {
		const { draw } = this.room.activity;
		this.#uncovered = [];
		this.#queue.add(async () => {
			await this.#letRead();
			this.draw = draw;
			this.finishedId = 0;
			this.#tellsHostsPrize = false;
			this.stage.isRing = draw?.kind === "ring";
			this.stage.clear();
		});
	}

	/** @param {Events["ladder"]} picture */
	#lay(picture) {
		this.#queue.add(() => {
			const isMyMove = this.room.isHost && this.phase === "reveal";
			this.stage.headline.say({ text: isMyMove ? words.tapToReveal : words.whereTo });
			this.stage.show(picture);
		});
	}

	/** @param {Events["results"]} event */
	#reveal(event) {
		const { room, stage } = this;
		const { draw } = room.activity;
		const isLive = !room.connection.isReplaying;
		if (!draw || (isLive && isLookup(event))) return;
		const moment = isLive ? event : latestOf(event);
		const uncovered = this.#uncovered.splice(0);
		const isClimb = event.results.length === 1 && event.results[0].name === this.#climber;
		this.#climber = "";
		const lookups = Promise.all([fetchParts(room, draw, moment), fetchNames(room, draw, event)]);

		this.#queue.add(async () => {
			const [parts, named] = await lookups;
			if (isLive && !this.#deservesStage(event)) {
				this.#trailing = this.#addAfterOwners(event, uncovered);
				return;
			}
			if (isLive) await this.#run(isClimb ? { ...event, by_reward: true } : event, parts);
			stage.uncover(uncovered);
			stage.add(event);
			if (named) stage.add(named);
			stage.tell(moment, parts);
			const tellsPrize = winnersOf(moment).length > 0 || named !== undefined;
			this.#tellsHostsPrize = tellsPrize && !event.own;
			if (!isLive) return;
			this.#toldAt = performance.now();
			this.#options.onTold?.(event);
		});
	}

	/**
	 * Guests who reveal themselves never take the stage from a prize, nor hold up the show.
	 * @param {Reveal} reveal
	 */
	#deservesStage(reveal) {
		if (!reveal.own || reveal.results.some(({ name }) => name === this.room.me)) return true;
		if (winnersOf(reveal).length === 0) return false;
		return !this.#tellsHostsPrize && this.#queue.backlog === 0;
	}

	/**
	 * Runs other guests' own paths without a word, and behind those on their own phones.
	 * @param {Reveal} reveal
	 * @param {Events["uncovered"]["rewards"]} uncovered
	 */
	async #addAfterOwners(reveal, uncovered) {
		const { stage, draw } = this;
		const names = reveal.results.map(({ name }) => name);
		await pause(OWNERS_LEAD_MS);
		const hidden = names.filter((name) => !stage.outcome.rewards.has(name));
		if (draw === this.draw && wantsMotion()) {
			stage.ladder?.run(hidden, { duration: ONE_PATH_MS, lead: "" });
		}
		await pause(ONE_PATH_MS);
		if (draw !== this.draw) return;
		stage.uncover(uncovered);
		stage.add(reveal);
	}

	/** @param {Reveal} reveal @param {import("./stage.js").Parts} parts */
	async #run(reveal, parts) {
		await this.#letRead();
		if (!wantsMotion() || this.#queue.isOverfull) return;
		await this.stage.run(reveal, this.#queue.backlog > BEHIND ? FAST_PACE : 1, parts);
	}

	async #letRead() {
		const left = this.#toldAt + this.#options.readingMs() - performance.now();
		if (left > 0 && !document.hidden && !this.#queue.isOverfull) await pause(left);
	}

	#refresh() {
		this.stage.ladder?.allow((name) => this.mayReveal(name), this.room.isHost);
		this.changed();
	}
}
