// The shape of an evening. Events come faster than a hall can follow, so each waits its turn, and
// none is skipped. Between them the wall rests on what is next, or on the winners so far.

import { Queue } from "../stage/queue.js";
import { Watchable } from "../state/watchable.js";
import { few } from "../words/words.js";
import { Draws } from "./draws.js";
import { Evening } from "./evening.js";
import { Pace } from "./pace.js";
import { Sign } from "./sign.js";
import { hall } from "./words.js";

/** @import { Events, Secret } from "../connection/events.js" */
/** @import { Crossing } from "../state/crossing.js" */
/** @import { Room } from "../state/room.js" */
/** @import { Effects } from "./effects.js" */
/** @import { Round } from "./round.js" */
/** @import { Wording } from "./sign.js" */

/** @typedef {"rest" | "poster" | "ladder" | "podium" | "bridge" | "envelopes" | "finale"} Scene */

/** How long each thing stays at least, in milliseconds. */
const STAY = { void: 6000, cancelled: 3000, bridge: 4000, finale: 5000, envelopes: 3000 };
/** How long winners stay for a photograph when nothing waits, before the prize list goes on. */
const PHOTOGRAPH_MS = { beforeNext: 25_000, beforeFinale: 12_000 };
const LOOK_MS = 500;
const MOST_VOID_NAMES = 5;

export class Programme extends Watchable {
	/** @type {Scene} */
	scene = "rest";
	poster = new Sign("poster", 6);
	/** Missing in a room that has no prize list. @type {Events["up_next"] | undefined} */
	upNext;
	/** A secret draw that waits. @type {Secret & {opened: number} | undefined} */
	envelopes;
	/** @type {Crossing | undefined} */
	crossing;
	#queue = new Queue(() => {});
	/** How many games of the bridge are under way, or over, unseen. */
	#waitingBridges = 0;
	/** Whether the scene gives way by itself once it is read. */
	#isPassing = false;
	/** The latest teams or order, which no list of winners holds. @type {Round | undefined} */
	#arrangement;
	#isArriving = false;
	#evening;

	/** @param {Room} room @param {Effects} effects */
	constructor(room, effects) {
		super();
		this.room = room;
		this.effects = effects;
		this.pace = new Pace({
			isHurried: () => this.#waitingBridges > 0,
			isSwamped: () => this.#queue.isOverfull,
		});
		this.#evening = new Evening(room);
		this.draws = new Draws(this);
		this.#followArrival();
		this.#followEvening();
		this.#followSecret();
		this.#followBridge();
		setInterval(() => this.#isDueToRest && this.#rest(), LOOK_MS);
	}

	/** The wins, without the draws that the hall has yet to see. */
	get wins() {
		const untold = [...this.draws.untold].map(({ id }) => id);
		return this.#evening.wins.filter(({ id }) => !untold.includes(id));
	}

	/** @param {Scene} scene */
	cut(scene) {
		const { round } = this.draws;
		if (scene === "podium" && !round?.givesPrizes) this.#arrangement = round;
		this.scene = scene;
		this.#isPassing = false;
		this.changed();
	}

	/** @param {Wording} wording @param {number} stay In milliseconds. */
	announce(wording, stay) {
		this.cut("poster");
		this.poster.say(wording);
		this.pace.hold(stay);
	}

	/** Adds a step, unless the event is part of a replay. @param {() => unknown} step */
	whenLive(step) {
		if (!this.room.connection.isReplaying) this.#queue.add(step);
	}

	/** As `whenLive`, for a step that replaces what is on the wall. @param {() => unknown} step */
	#next(step) {
		this.whenLive(async () => {
			await this.pace.untilRead();
			await step();
		});
	}

	get #isDueToRest() {
		if (this.#queue.isBusy || !this.pace.isRead) return false;
		if (this.#isPassing) return true;
		const { round } = this.draws;
		const hasPrize = this.scene === "podium" && round?.givesPrizes && round.draw.isFinished;
		const isCrossed = this.scene === "bridge" && this.crossing?.result;
		if (!this.upNext || !(hasPrize || isCrossed)) return false;
		const { beforeNext, beforeFinale } = PHOTOGRAPH_MS;
		return this.pace.age > (this.upNext.reward ? beforeNext : beforeFinale);
	}

	#rest() {
		const arrangement = this.#arrangement;
		const isEmpty = this.wins.length === 0 && !this.upNext && !this.envelopes;
		if (isEmpty && arrangement) this.draws.showPodium(arrangement);
		else this.cut("rest");
	}

	/** Says something in passing. @param {Wording} wording @param {number} stay */
	#mention(wording, stay) {
		this.announce(wording, stay);
		this.#isPassing = true;
	}

	#followArrival() {
		const { room } = this;
		room.on("welcome", (welcome) => {
			this.#isArriving = true;
			this.upNext = undefined;
			this.envelopes = welcome.secret && { ...welcome.secret, opened: 0 };
		});
		room.on("pong", () => {
			if (this.#isArriving) this.#catchUp();
			this.#isArriving = false;
		});
	}

	/** Goes straight to where the room is, after a reload or a lost connection. */
	#catchUp() {
		const { crossing } = this.room.activity;
		if (crossing && !crossing.result) return this.#beginBridge(crossing);
		const replay = this.draws.takeReplay();
		const { id, isFinished, isPast, isVoid } = replay?.round.draw ?? {};
		const stale = [...this.draws.untold];
		this.#next(async () => {
			for (const round of stale) this.draws.untold.delete(round);
			const shown = this.draws.round?.draw;
			const isSame = isFinished && shown?.isFinished && shown.id === id;
			// A wall that missed nothing keeps its page.
			const isShown = isSame && this.scene !== "bridge" && stale.length === 0;
			if (!replay || (isFinished && (isPast || isVoid))) this.cut("rest");
			else if (!isShown) await replay.restore();
			this.changed();
		});
	}

	#followEvening() {
		const { room } = this;
		room.on("up_next", (upNext) => this.#note(() => (this.upNext = upNext)));
		room.on("round", ({ state }) => {
			if (state === "started") return;
			this.#next(() => this.#mention({ text: hall.cancelled, tone: "plain" }, STAY.cancelled));
		});
		room.on("undone", ({ ids }) => ids.length > 0 && this.#void(ids));
		room.on("notice", ({ id }) => {
			// People are looking at the wall for their turn.
			if (id !== "winners_hint" || ["bridge", "open"].includes(room.phase)) return;
			this.#next(() => {
				if (this.wins.length === 0) return;
				this.cut("finale");
				this.pace.hold(STAY.finale);
			});
		});
	}

	/** Changes what the wall knows in its turn, or at once in a replay. @param {() => void} change */
	#note(change) {
		const step = () => {
			change();
			this.changed();
		};
		if (this.room.connection.isReplaying) step();
		else this.#queue.add(step);
	}

	/** @param {number[]} ids */
	#void(ids) {
		const names = this.room.wins.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
		const below = names.length > 0 ? hall.winsAreVoid(few(names, MOST_VOID_NAMES)) : hall.takenBack;
		this.#next(() => {
			if (ids.includes(this.#arrangement?.id ?? 0)) this.#arrangement = undefined;
			if (ids.includes(this.envelopes?.id ?? 0)) this.envelopes = undefined;
			this.#mention({ above: hall.voided(ids), text: hall.isVoid, below, tone: "void" }, STAY.void);
		});
	}

	#followSecret() {
		const { room } = this;
		room.on("sealed", (sealed) => {
			this.#next(() => {
				this.envelopes = { ...sealed, opened: 0 };
				this.cut("envelopes");
				this.pace.hold(STAY.envelopes);
			});
		});
		room.on("notice", ({ id, opened = 0, count = 0 }) => {
			if (id !== "envelopes_hint") return;
			this.#note(() => (this.envelopes = this.envelopes && { ...this.envelopes, opened, count }));
		});
		room.on("round", () => {
			if (room.activity.draw?.isSecret) this.whenLive(() => (this.envelopes = undefined));
		});
	}

	#followBridge() {
		const { room } = this;
		room.on("bridge_started", () => {
			const { crossing } = room.activity;
			if (crossing && !room.connection.isReplaying) this.#beginBridge(crossing);
		});
		room.on("bridge_result", ({ success }) =>
			this.whenLive(() => {
				this.effects.endDrumroll(success);
				this.pace.hold(STAY.bridge);
			}),
		);
	}

	/** A walker's clock is running, so whatever came before is told briefly. */
	#beginBridge(/** @type {Crossing} */ crossing) {
		this.#waitingBridges += 1;
		this.#next(() => {
			this.#waitingBridges -= 1;
			this.crossing = crossing;
			this.cut("bridge");
			this.pace.hold(0);
		});
	}
}
