// Takes a room's draws through their scenes: the poster, the ladder, and the podium.

import { ONE_PATH_MS } from "../stage/ladder.js";
import { isLookup } from "../stage/lookups.js";
import { winnersOf } from "../state/outcome.js";
import { pause } from "../ui/time.js";
import { words } from "../words/words.js";
import { LadderScene } from "./ladder-scene.js";
import { gather } from "./material.js";
import { Podium } from "./podium.js";
import { Round } from "./round.js";
import { Haste, Scene } from "./scene.js";
import { Teller } from "./teller.js";

/** @import { Events, Win } from "../connection/events.js" */
/** @import { Material } from "./material.js" */
/** @import { Programme } from "./programme.js" */

/** How long each thing stays at least, in milliseconds. */
const STAY = { bill: 2500, redraw: 4500, result: 2200, podium: 3500 };
/** A draw of one line has its ladder by then, and needs no word that it is being set up. */
const SETUP_MS = 400;
/** With more news than this waiting, paths run faster. */
const BEHIND = 3;
const FAST = 0.5;
const SITTING_OUT = ["sitting_out", "winners_sit_out"];

export class Draws {
	stage = new LadderScene();
	podium = new Podium("podium", 4);
	/** The latest teams or order, which no list of winners holds. @type {Round | undefined} */
	arrangement;
	/** The rounds that have results which the wall has yet to show. @type {Set<Round>} */
	untold = new Set();
	/** The room's latest round, which the wall may not have reached. @type {Round | undefined} */
	#latest;
	/** What a replay has said of it. @type {Promise<Material>[]} */
	#replayed = [];
	#forfeitedBy = "";
	/** The id of the latest draw that the wall told to its end. @type {number | undefined} */
	#lastEnded;
	/** Settles when the misses that wait for their owners have been added. */
	#trailing = Promise.resolve();
	#programme;
	#sequence;
	#teller;

	/** @param {Programme} programme */
	constructor(programme) {
		const { room, effects, sequence } = programme;
		this.#programme = programme;
		this.#sequence = sequence;
		this.#teller = new Teller(this.stage, effects, sequence);
		room.on("welcome", () => (this.#latest = undefined));
		room.on("forfeited", ({ name }) => (this.#forfeitedBy = name));
		room.on("round", (start) => start.state === "started" && this.#begin(start));
		room.on("notice", (notice) => this.#note(notice));
		room.on("opened", () => this.#next((round) => this.#open(round)));
		room.on("ladder", (picture) => this.#lay(picture));
		room.on("results", (event) => this.#reveal(event));
		room.on("finished", () => this.#next((round) => this.#finish(round), Haste.none));
		room.watch(() => {
			const { name, parts } = sequence.scene;
			if (name === "ladder" && !parts.round?.draw.picture) this.stage.followOpening();
		});
	}

	/** @param {Win} win */
	isTold({ id, name }) {
		return [...this.untold].every((round) => round.id !== id || round.outcome.rewards.has(name));
	}

	/**
	 * Gives a step that puts the replayed round on the wall at once, and says whether there was one
	 * that still counts.
	 * @returns {() => Promise<boolean>}
	 */
	takeReplay() {
		const round = this.#latest;
		const replayed = this.#replayed.splice(0);
		const interrupted = [...this.untold];
		return async () => {
			for (const earlier of interrupted) this.untold.delete(earlier);
			if (!round) return false;
			const materials = await Promise.all(replayed);
			if (round.draw.isFinished && !this.#stillCounts(round, materials)) return false;
			const isShown =
				round.draw.isFinished &&
				round.id === this.#lastEnded &&
				this.#sequence.scene.name !== "bridge";
			// A wall that missed nothing keeps its page.
			if (isShown && interrupted.length === 0) return true;
			await this.#sequence.untilRead();
			this.#restore(round, materials);
			return true;
		};
	}

	/**
	 * @param {Round} round
	 * @param {string[]} [rewards] Only these, if not all.
	 */
	podiumOf(round, rewards) {
		const isPassing = round.givesPrizes && !rewards;
		return new Scene("podium", {
			round,
			rewards,
			stay: STAY.podium,
			pages: this.podium.pager,
			linger: () => (isPassing ? this.#programme.photographTime : Infinity),
			entersInTurn: !this.stage.ladder && this.#sequence.haste < Haste.great,
			tellsPrize: true,
		});
	}

	/** The server replays a draw even if a `/reset` took its wins. */
	#stillCounts(/** @type {Round} */ round, /** @type {Material[]} */ materials) {
		const hadWins = round.givesPrizes && materials.some((it) => winnersOf(it.reveal).length > 0);
		const hasWins = this.#programme.evening.wins.some(({ id }) => id === round.id);
		return !round.draw.isPast && !round.draw.isVoid && (hasWins || !hadWins);
	}

	/** @param {Round} round @param {Material[]} materials */
	#restore(round, materials) {
		const { opening, picture, isFinished } = round.draw;
		this.stage.begin(round);
		if (!picture) return opening ? this.#open(round) : this.#announceSetup(round);
		this.#showLadder(round);
		for (const material of materials) this.#teller.tell(material);
		if (isFinished) this.#showPodium(round);
	}

	/**
	 * Adds a step for the room's latest round.
	 * @param {(round: Round) => unknown} take
	 */
	#next(take, haste = Haste.some) {
		const round = this.#latest;
		if (round) this.#programme.next(() => take(round), haste);
	}

	/** @param {Events["round"]} start */
	#begin(start) {
		const { activity } = this.#programme.room;
		if (!activity.draw) return;
		const round = (this.#latest = new Round(activity.draw, start.count));
		round.forfeitedBy = this.#forfeitedBy;
		this.#forfeitedBy = "";
		this.#replayed = [];
		const isPastSetup = () =>
			round.draw.picture || round.draw.opening || round.draw !== activity.draw;
		this.#next(async () => {
			if (!isPastSetup()) await pause(SETUP_MS);
			this.stage.begin(round);
			if (!isPastSetup()) this.#announceSetup(round);
		});
	}

	/** @param {Events["notice"]} notice */
	#note({ id, changes = [], removed = [] }) {
		const round = this.#latest;
		if (!round) return;
		if (id === "ring_changed") round.ringChange = { changes, removed };
		if (id === "tickets_count") round.hasTickets = true;
		if (SITTING_OUT.includes(id)) round.sittingOut = this.#programme.room.count - round.count;
	}

	/** @param {Round} round */
	#announceSetup(round) {
		const wording = { ...round.bill(), text: words.preparing };
		this.#sequence.show(new Scene("poster", { round, wording }));
	}

	/** @param {Round} round */
	#open(round) {
		this.#sequence.show(new Scene("ladder", { round }));
		this.stage.showOpening();
	}

	/** @param {Events["ladder"]} picture */
	#lay(picture) {
		if (!this.#latest || picture !== this.#latest.draw.picture) return;
		this.#latest.prizes = picture.prizes ?? [];
		this.#next(async (round) => {
			if (!round.draw.opening && this.#sequence.haste < Haste.great) {
				const wording = round.bill(this.#programme.upNext);
				const stay = round.forfeitedBy ? STAY.redraw : STAY.bill;
				this.#sequence.show(new Scene("poster", { round, stay, wording }));
				await this.#sequence.untilRead();
			}
			this.#showLadder(round);
		});
	}

	/** @param {Round} round */
	#showLadder(round) {
		this.#sequence.show(new Scene("ladder", { round }));
		this.#teller.lay(round);
	}

	/** @param {Events["results"]} event */
	#reveal(event) {
		const { room, evening } = this.#programme;
		const round = this.#latest;
		const { isReplaying } = room.connection;
		if (!round || (!isReplaying && isLookup(event))) return;
		const material = gather(room, round, event);
		if (isReplaying) {
			this.#replayed.push(material);
			return;
		}
		this.untold.add(round);
		if (event.own && winnersOf(event).length === 0) {
			this.#sequence.meanwhile(async () => this.#tellOwnMiss(await material));
			return;
		}
		const answered = round.givesPrizes && evening.refresh();
		this.#next(async () => {
			await answered;
			await this.#tell(await material);
		});
	}

	/** @param {Material} material */
	async #tell(material) {
		const sequence = this.#sequence;
		const { round, reveal } = material;
		const winners = winnersOf(reveal);
		const tellsPrize = winners.length > 0;
		sequence.show(new Scene("ladder", { round }));
		const climax = await this.#teller.run(material, sequence.backlog > BEHIND ? FAST : 1);
		this.#teller.tell(material, climax);
		this.#programme.effects.endDrumroll(tellsPrize);
		const isSkipped = sequence.haste === Haste.great && round.draw.isFinished;
		const stay = this.stage.ladder && !isSkipped ? STAY.result : 0;
		sequence.show(new Scene("ladder", { round, stay, tellsPrize }));

		const isWholeDraw = round.outcome.rewards.size >= round.count || !reveal.by_reward;
		if (isWholeDraw || !tellsPrize || round.kind === "ring") return;
		await sequence.untilRead();
		sequence.show(this.podiumOf(round, [...new Set(winners.map(({ reward }) => reward))]));
	}

	/** It takes the wall only if that has nothing better to show. @param {Material} material */
	async #tellOwnMiss(material) {
		const { scene, backlog } = this.#sequence;
		if (scene.name !== "ladder" || scene.parts.tellsPrize || backlog > 0) {
			// It waits until the guest's phone has shown it.
			this.#trailing = pause(ONE_PATH_MS).then(() => this.#teller.add(material));
			return;
		}
		await this.#sequence.untilRead();
		await this.#tell(material);
	}

	/** @param {Round} round */
	async #finish(round) {
		await this.#trailing;
		this.#showPodium(round);
	}

	/** @param {Round} round */
	#showPodium(round) {
		this.untold.delete(round);
		this.#lastEnded = round.id;
		if (!round.givesPrizes) this.arrangement = round;
		this.#sequence.show(this.podiumOf(round));
	}
}
