// Takes a room's draws through their scenes: the poster, the ladder, and the podium.

import { ONE_PATH_MS } from "../stage/ladder.js";
import { isLookup } from "../stage/lookups.js";
import { winnersOf } from "../state/outcome.js";
import { pause } from "../ui/time.js";
import { words } from "../words/words.js";
import { LadderScene } from "./ladder-scene.js";
import { Podium } from "./podium.js";
import { Round } from "./round.js";
import { Teller, gather } from "./teller.js";

/** @import { Events } from "../connection/events.js" */
/** @import { Programme } from "./programme.js" */
/** @import { Material } from "./teller.js" */

/** How long each thing stays at least, in milliseconds. */
const STAY = { bill: 2500, redraw: 4500, result: 2200, podium: 3500 };
/** A draw of one line has its ladder by then, and needs no word that it is being set up. */
const SETUP_MS = 400;
/** With more reveals than this waiting, paths run faster. */
const BEHIND = 2;
const FAST = 0.5;
const SITTING_OUT = ["sitting_out", "winners_sit_out"];

export class Draws {
	scene = new LadderScene();
	podium = new Podium("podium", 4);
	/** The round on the wall, which may be behind the room's. @type {Round | undefined} */
	round;
	/** The rounds whose winners the wall has yet to show. @type {Set<Round>} */
	untold = new Set();
	/** The room's latest round. @type {Round | undefined} */
	#latest;
	/** What a replay has said of it. @type {Promise<Material>[]} */
	#replayed = [];
	#forfeitedBy = "";
	#waitingReveals = 0;
	/** The wall shows an open ladder that is not drawn yet. */
	#isOpening = false;
	/** The wall tells a prize, which a guest's own reveal must not replace. */
	#tellsPrize = false;
	/** Settles when the misses that wait for their owners have been added. */
	#trailing = Promise.resolve();
	#programme;
	#teller;

	/** @param {Programme} programme */
	constructor(programme) {
		const { room, effects, pace } = programme;
		this.#programme = programme;
		this.#teller = new Teller(this.scene, effects, pace, () => programme.changed());
		room.on("welcome", () => (this.#latest = undefined));
		room.on("forfeited", ({ name }) => (this.#forfeitedBy = name));
		room.on("round", (start) => start.state === "started" && this.#begin(start));
		room.on("notice", (notice) => this.#note(notice));
		room.on("opened", () => this.#later((round) => this.#open(round)));
		room.on("ladder", (picture) => this.#lay(picture));
		room.on("results", (event) => this.#reveal(event));
		room.on("finished", () => this.#later((round) => this.#finish(round)));
		room.watch(() => this.#isOpening && !this.round?.draw.picture && this.scene.followOpening());
	}

	/**
	 * Gives the step that puts a replayed round on the wall at once, if there was one.
	 * @returns {{round: Round, restore: () => Promise<void>} | undefined}
	 */
	takeReplay() {
		const round = this.#latest;
		const replayed = this.#replayed.splice(0);
		if (!round) return undefined;
		const { opening, picture, isFinished } = round.draw;
		const restore = async () => {
			const materials = await Promise.all(replayed);
			this.#mount(round);
			if (!picture) return opening ? this.#open(round) : this.#announceSetup(round);
			this.#programme.cut("ladder");
			this.#teller.lay(round);
			for (const material of materials) this.#teller.tell(material);
			if (isFinished) this.showPodium(round);
		};
		return { round, restore };
	}

	/**
	 * @param {Round} round
	 * @param {string[]} [rewards] Only these, if not all.
	 */
	showPodium(round, rewards) {
		const entersInTurn = !this.scene.ladder && !this.#programme.pace.isHurried;
		if (!rewards) this.untold.delete(round);
		this.round = round;
		this.#programme.cut("podium");
		this.podium.show(round.lineup(rewards), entersInTurn);
		this.#programme.pace.hold(STAY.podium, this.podium.pager);
	}

	/**
	 * Adds a step for the room's latest round, unless the event is part of a replay.
	 * @param {(round: Round) => unknown} step
	 */
	#later(step) {
		const round = this.#latest;
		if (round) this.#programme.whenLive(() => step(round));
	}

	/** @param {Events["round"]} start */
	#begin(start) {
		const { room, pace } = this.#programme;
		if (!room.activity.draw) return;
		const round = (this.#latest = new Round(room.activity.draw, start.count));
		round.forfeitedBy = this.#forfeitedBy;
		this.#forfeitedBy = "";
		this.#replayed = [];
		const isPastSetup = () =>
			round.draw.picture || round.draw.opening || round.draw !== room.activity.draw;
		this.#later(async () => {
			await pace.untilRead();
			if (!isPastSetup()) await pause(SETUP_MS);
			this.#mount(round);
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
	#mount(round) {
		this.round = round;
		this.#isOpening = this.#tellsPrize = false;
		this.scene.begin(round);
	}

	/** @param {Round} round */
	#announceSetup(round) {
		this.#programme.announce({ ...round.bill, text: words.preparing }, 0);
	}

	/** @param {Round} round */
	#open(round) {
		this.#isOpening = round === this.round;
		this.#programme.cut("ladder");
		this.scene.showOpening();
	}

	/** @param {Events["ladder"]} picture */
	#lay(picture) {
		if (!this.#latest || picture !== this.#latest.draw.picture) return;
		this.#latest.prizes = picture.prizes ?? [];
		const { pace } = this.#programme;
		this.#later(async (round) => {
			if (!round.draw.opening && !pace.isHurried) {
				this.#programme.announce(round.bill, round.forfeitedBy ? STAY.redraw : STAY.bill);
				await pace.untilRead();
			}
			this.#isOpening = false;
			this.#programme.cut("ladder");
			this.#teller.lay(round);
		});
	}

	/** @param {Events["results"]} event */
	#reveal(event) {
		const { room } = this.#programme;
		const round = this.#latest;
		const { isReplaying } = room.connection;
		if (!round || (!isReplaying && isLookup(event))) return;
		const material = gather(room, round, event);
		if (isReplaying) {
			this.#replayed.push(material);
			return;
		}
		this.untold.add(round);
		this.#waitingReveals += 1;
		this.#later(async () => {
			this.#waitingReveals -= 1;
			await this.#tell(await material);
		});
	}

	/** @param {Material} material */
	async #tell(material) {
		const { pace, effects } = this.#programme;
		const { round, reveal } = material;
		const winners = winnersOf(reveal);
		const isBusy = this.#tellsPrize || this.#waitingReveals > 0;
		if (reveal.own && winners.length === 0 && isBusy) {
			this.#trailing = this.#addQuietly(material);
			return;
		}

		await pace.untilRead();
		this.#programme.cut("ladder");
		await this.#teller.run(material, this.#waitingReveals > BEHIND ? FAST : 1);
		this.#teller.tell(material);
		this.#tellsPrize = winners.length > 0;
		effects.endDrumroll(winners.length > 0);
		const isOneMoment = this.scene.ladder && !(pace.isHurried && round.draw.isFinished);
		pace.hold(isOneMoment ? STAY.result : 0);

		const isWholeDraw = round.outcome.rewards.size === round.count || !reveal.by_reward;
		if (isWholeDraw || winners.length === 0 || round.kind === "ring") return;
		await pace.untilRead();
		this.showPodium(round, [...new Set(winners.map(({ reward }) => reward))]);
	}

	/** A guest's own miss waits until their phone has shown it. @param {Material} material */
	async #addQuietly(material) {
		await pause(ONE_PATH_MS);
		if (material.round === this.round) this.#teller.add(material);
	}

	/** @param {Round} round */
	async #finish(round) {
		await this.#trailing;
		await this.#programme.pace.untilRead();
		this.showPodium(round);
	}
}
