// The shape of an evening: which scene each of the room's events leads to. Between them the wall
// rests on what is next, or on the winners so far.

import { few } from "../words/words.js";
import { Draws } from "./draws.js";
import { Evening } from "./evening.js";
import { Podium } from "./podium.js";
import { Haste, Scene } from "./scene.js";
import { Sequence } from "./sequence.js";
import { KeptSwitch } from "./tools.js";
import { hall } from "./words.js";

/** @import { Events, Secret, Win } from "../connection/events.js" */
/** @import { Crossing } from "../state/crossing.js" */
/** @import { Room } from "../state/room.js" */
/** @import { Effects } from "./effects.js" */
/** @import { Wording } from "./sign.js" */

/** How long each thing stays at least, in milliseconds. */
const STAY = { void: 6000, cancelled: 3000, bridge: 4000, recap: 4000, envelopes: 3000 };
/** How long winners stay for a photograph when nothing waits, before the evening goes on. */
const PHOTOGRAPH_MS = { beforeNext: 25_000, beforeFinale: 12_000, recap: 20_000 };
const MOST_NAMES = 5;

/** @param {Win[]} wins */
function namesOf(wins) {
	const names = wins.map(({ name }) => name);
	return few(names, MOST_NAMES);
}

export class Programme {
	/** The list of the evening's winners. */
	winners = new Podium("evening", 2.6);
	wantsWinners = new KeptSwitch("winners", hall.winnersSwitch, () => this.sequence.changed());
	/** @type {Sequence} */
	sequence = new Sequence(this.wantsWinners, () => this.#rest());
	/** Missing in a room that has no prize list. @type {Events["up_next"] | undefined} */
	upNext;
	/** A secret draw that waits. @type {Secret & {opened: number} | undefined} */
	envelopes;
	/** @type {Crossing | undefined} */
	crossing;
	#isArriving = false;

	/** @param {Room} room @param {Effects} effects */
	constructor(room, effects) {
		this.room = room;
		this.effects = effects;
		this.evening = new Evening(room);
		this.draws = new Draws(this);
		this.#followArrival();
		this.#followEvening();
		this.#followUndoing();
		this.#followSecret();
		this.#followBridge();
	}

	/** The server's wins, without those that the hall has yet to be told. */
	get wins() {
		return this.evening.wins.filter((win) => this.draws.isTold(win));
	}

	/** How long a result stays if nothing waits. Only a prize list has something to go on to. */
	get photographTime() {
		if (!this.upNext) return Infinity;
		return this.upNext.reward ? PHOTOGRAPH_MS.beforeNext : PHOTOGRAPH_MS.beforeFinale;
	}

	/** Adds a step that replaces the scene, unless the event is a replay. @param {() => unknown} take */
	next(take, haste = Haste.some) {
		if (!this.room.connection.isReplaying) this.sequence.next(take, haste);
	}

	/** Changes what the wall knows in its turn. @param {() => unknown} change */
	#note(change) {
		this.sequence.meanwhile(change);
	}

	/** Says something in passing. @param {Wording} wording @param {number} stay */
	#mention(wording, stay) {
		this.sequence.show(new Scene("poster", { wording, stay, linger: () => 0 }));
	}

	#rest() {
		const { arrangement } = this.draws;
		const isEmpty = this.wins.length === 0 && !this.upNext && !this.envelopes;
		const stands = arrangement && !this.evening.isVoid(arrangement.id);
		return isEmpty && stands ? this.draws.podiumOf(arrangement) : new Scene("rest");
	}

	#followArrival() {
		const { room } = this;
		room.on("welcome", ({ secret }) => {
			this.#isArriving = true;
			this.#note(() => {
				this.upNext = undefined;
				this.envelopes = secret && { ...secret, opened: 0 };
			});
		});
		room.on("pong", () => {
			if (this.#isArriving) this.#catchUp();
			this.#isArriving = false;
		});
	}

	/** Goes straight to where the room is, after a reload or a lost connection. */
	#catchUp() {
		const { sequence, room } = this;
		const { crossing, last } = room.activity;
		if (crossing && !crossing.result) return this.#beginBridge(crossing);
		const restore = this.draws.takeReplay();
		const answered = this.evening.refresh();
		// It brings no news, so it leaves the switch for the winners as it is.
		sequence.meanwhile(async () => {
			await answered;
			if (await restore()) return;
			await sequence.untilRead();
			sequence.show(new Scene(last?.what === "sealed" && this.envelopes ? "envelopes" : "rest"));
		});
	}

	#followEvening() {
		const { room } = this;
		room.on("up_next", (upNext) => this.#note(() => (this.upNext = upNext)));
		room.on("round", ({ state }) => {
			if (state === "started") return;
			this.next(() => this.#mention({ text: hall.cancelled, tone: "plain" }, STAY.cancelled));
		});
		room.on("reset", () => this.#forgetWinners());
		room.on("notice", ({ id }) => {
			// People are looking at the wall for their turn.
			if (id !== "winners_hint" || ["bridge", "open"].includes(room.phase)) return;
			const answered = this.evening.refresh();
			this.next(() => answered.then(() => this.#recap()));
		});
	}

	#recap() {
		if (this.wins.every(({ forfeited }) => forfeited)) return;
		const { scene } = this.sequence;
		const { round, sequel } = scene.parts;
		const recap = new Scene("recap", {
			stay: STAY.recap,
			pages: this.winners.pager,
			linger: () => PHOTOGRAPH_MS.recap,
			sequel: round && !round.draw.isFinished ? scene : sequel,
		});
		this.sequence.show(recap);
	}

	/** Winners who no longer count are not congratulated, nor read to the end. */
	#forgetWinners() {
		this.#note(() => {
			const { round } = this.sequence.scene.parts;
			if (round?.givesPrizes && round.draw.isFinished) this.sequence.show(new Scene("rest"));
		});
	}

	#followUndoing() {
		const { room, evening } = this;
		room.on("undone", ({ ids }) => {
			if (ids.length === 0) return;
			const { scene } = this.sequence;
			// Nobody needs to read the rest of a void draw's winners.
			if (scene.name === "podium" && ids.includes(scene.parts.round?.id ?? 0)) scene.dismiss();
			const lost = evening.standingIn(ids);
			const restored = evening.restored();
			this.next(async () => {
				if (ids.includes(this.envelopes?.id ?? 0)) this.envelopes = undefined;
				const back = await restored;
				const lines = [lost.length > 0 ? hall.winsAreVoid(namesOf(lost)) : hall.takenBack];
				if (back.length > 0) lines.push(hall.hasPrizeBack(namesOf(back)));
				const below = lines.join("\n");
				this.#mention(
					{ above: hall.draws(ids), text: hall.isVoid, below, tone: "void" },
					STAY.void,
				);
			});
		});
		room.on("redone", ({ what, ids }) => {
			const answered = evening.refresh();
			if (what === "reset") this.#forgetWinners();
			if (ids.length === 0) return;
			this.next(async () => {
				await answered;
				const wins = evening.standingIn(ids);
				const below = wins.length > 0 ? hall.winsCountAgain(namesOf(wins)) : "";
				const wording = { above: hall.draws(ids), text: hall.standsAgain, below, tone: "plain" };
				this.#mention(wording, STAY.void);
			});
		});
	}

	#followSecret() {
		const { room } = this;
		room.on("sealed", (sealed) => {
			this.next(() => {
				this.envelopes = { ...sealed, opened: 0 };
				this.sequence.show(new Scene("envelopes", { stay: STAY.envelopes }));
			});
		});
		room.on("notice", ({ id, opened = 0, count = 0 }) => {
			if (id !== "envelopes_hint") return;
			this.#note(() => (this.envelopes = this.envelopes && { ...this.envelopes, opened, count }));
		});
		room.on("round", () => {
			const isRevealed = room.activity.draw?.isSecret && !room.connection.isReplaying;
			if (isRevealed) this.#note(() => (this.envelopes = undefined));
		});
	}

	#followBridge() {
		const { room } = this;
		room.on("bridge_started", () => {
			const { crossing } = room.activity;
			if (crossing) this.#beginBridge(crossing);
		});
		room.on("bridge_result", ({ success }) =>
			this.next(() => {
				this.effects.endDrumroll(success);
				const linger = () => this.photographTime;
				this.sequence.show(new Scene("bridge", { stay: STAY.bridge, linger }));
			}, Haste.none),
		);
	}

	/** A walker's clock is running, so whatever came before is told briefly. */
	#beginBridge(/** @type {Crossing} */ crossing) {
		this.next(() => {
			this.crossing = crossing;
			this.sequence.show(new Scene("bridge"));
		}, Haste.great);
	}
}
