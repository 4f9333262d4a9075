// What a room is doing: a draw, the bridge, or nothing.

import { Crossing } from "./crossing.js";
import { Draw } from "./draw.js";

/** @import { Room } from "./room.js" */

/** The notices that belong beside a draw. */
const DRAW_NOTES = ["sitting_out", "winners_sit_out", "tickets_count", "rewards_moved"];

export class Activity {
	/** The latest round, unless it was cancelled. @type {Draw | undefined} */
	draw;
	/** @type {Crossing | undefined} */
	crossing;
	/** The hash of the secret that decides the draw under way, or else the next. */
	commitment = "";
	/** The viewer came in mid-draw. */
	playsNext = false;
	/** The commitments that were known before the latest `welcome`. @type {string[]} */
	#earlierSeals = [];

	/** @param {Room} room */
	constructor(room) {
		this.#followRounds(room);
		this.#followOpenLadder(room);
		this.#followBridge(room);
	}

	get phase() {
		if (this.crossing && !this.crossing.result) return "bridge";
		return this.draw?.phase ?? "idle";
	}

	/** @param {Room} room */
	#followRounds(room) {
		const { connection } = room;
		room.track("welcome", ({ commitment }) => {
			const beforeReveal = this.phase === "reveal" ? [] : [this.commitment];
			this.#earlierSeals = [...beforeReveal, ...(this.draw?.seals.slice(0, 2) ?? [])];
			this.commitment = commitment;
			this.draw = this.crossing = undefined;
			this.playsNext = false;
		});
		room.track("round", ({ state, next_commitment }) => {
			this.crossing = undefined;
			if (state === "started") {
				this.draw = new Draw(this.#earlierSeals);
			} else {
				this.draw = undefined;
				this.#endRound(next_commitment ?? this.commitment);
			}
		});
		room.track("ladder", (picture) => {
			if (!this.draw || this.draw.picture) return;
			this.draw.picture = picture;
			this.draw.isWitnessed = !connection.isReplaying;
			if (this.draw.isWitnessed) this.draw.seals = [this.commitment];
			else this.draw.terms = "";
		});
		room.track("notice", ({ id, text }) => {
			if (id === "plays_next") this.playsNext = true;
			if (DRAW_NOTES.includes(id)) this.draw?.notes.push(text.split("\n")[0]);
		});
		room.track("finished", ({ id, next_commitment }) => {
			if (this.draw) this.draw.id = id;
			this.#endRound(next_commitment);
		});
	}

	/** @param {Room} room */
	#followOpenLadder(room) {
		/** @param {Partial<Draw>} news */
		const update = (news) => this.draw && Object.assign(this.draw, news);
		room.track("opened", (opening) => update({ opening }));
		room.track("rung", (rung) => this.draw?.placed.push(rung));
		room.track("terms", ({ terms, word_from }) =>
			// The first terms are the promise. Later ones only ask someone else for the word.
			update({ terms: this.draw?.terms || terms, wordFrom: word_from ?? "" }),
		);
		room.track("word", (word) => update({ word, wordFrom: "" }));
		room.track("notice", ({ id }) => id === "word_missed" && update({ wordFrom: "" }));
	}

	/** @param {Room} room */
	#followBridge(room) {
		room.track("bridge_started", ({ length, names }) => {
			this.crossing = new Crossing(length, names);
		});
		room.track("turn", (turn) => this.crossing?.passTo(turn));
		room.track("bridge", (map) => this.crossing?.step(map));
		room.track("bridge_result", (result) => {
			if (this.crossing) this.crossing.result = result;
		});
	}

	/** @param {string} commitment */
	#endRound(commitment) {
		this.commitment = commitment;
		this.playsNext = false;
	}
}
