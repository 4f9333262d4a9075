// What a room is doing: a draw, the bridge, or nothing. And what it did last.

import { deadlineIn } from "../ui/time.js";
import { words } from "../words/words.js";
import { Crossing } from "./crossing.js";
import { Draw } from "./draw.js";
import { Witness } from "./witness.js";

/** @import { Last, Receipt, Secret, Tally } from "../connection/events.js" */
/** @import { Room } from "./room.js" */

/** The notices that belong beside a draw. */
const DRAW_NOTES = [
	"sitting_out",
	"winners_sit_out",
	"tickets_count",
	"rewards_moved",
	"kept_apart",
	"ring_changed",
	"ring_as_given",
];

export class Activity {
	/** The latest round, unless it was cancelled or sealed. @type {Draw | undefined} */
	draw;
	/** @type {Crossing | undefined} */
	crossing;
	/** What came to an end last, unless something has begun since. @type {Last | undefined} */
	last;
	/** The secret draw that waits to be revealed. @type {Secret & {dealt?: Tally[]} | undefined} */
	secret;
	/** Whether that draw has an envelope for the viewer. */
	hasEnvelope = false;
	/** Someone has left the ring since it was read, so it may hold another name. */
	isEnvelopeStale = false;
	/** The hash of the secret that decides the draw under way, or else the next. */
	commitment = "";
	/** The viewer came in mid-draw. */
	playsNext = false;
	#witness = new Witness();

	/** @param {Room} room */
	constructor(room) {
		this.#followEntry(room);
		this.#followRounds(room);
		this.#followSecrets(room);
		this.#followOpenLadder(room);
		this.#followBridge(room);
	}

	get phase() {
		if (this.crossing && !this.crossing.result) return "bridge";
		return this.draw?.phase ?? "idle";
	}

	/** What this page saw of a finished draw, for a check. @param {number} id @param {Receipt} receipt */
	seenOf(id, { kind = "", commitment }) {
		const { finished, seals } = this.#witness;
		// A restarted server with no history gives the same numbers again.
		const seen = finished.find((it) => it.id === id && it.seals.includes(commitment));
		return seen ?? new Draw(seals, kind);
	}

	/** @param {Room} room */
	#followEntry(room) {
		room.track("welcome", ({ commitment, last, secret }) => {
			this.#witness.noteInterruption(this.draw);
			this.commitment = commitment;
			this.draw = this.crossing = undefined;
			this.last = last;
			this.secret = secret;
			this.hasEnvelope = false;
			this.playsNext = false;
			room.connection.ask().then(({ error }) => error || this.#settleEntry(room));
		});
		room.track("notice", ({ id }) => (this.playsNext ||= id === "plays_next"));
	}

	/** Only after the replay is it known whether a round is under way. @param {Room} room */
	#settleEntry(room) {
		if (this.phase !== "reveal") this.#witness.noteSeal(this.commitment);
		if (this.phase !== "idle") this.last = undefined;
		if (this.draw && !this.draw.isFinished) this.draw.isPast = false;
		if (this.last?.what === "bridge" && !this.crossing) {
			this.crossing = Object.assign(new Crossing(0), { result: this.last });
		}
		room.changed();
	}

	/** @param {Room} room */
	#followRounds(room) {
		const { connection } = room;
		room.track("round", ({ state, kind = "", reason = "", next_commitment }) => {
			this.crossing = undefined;
			if (state === "started") return this.#begin(kind, connection.isReplaying);
			this.draw = undefined;
			this.last = { what: "cancelled", reason };
			this.#endRound(next_commitment ?? this.commitment);
		});
		room.track("ladder", (picture) => {
			if (!this.draw || this.draw.picture) return;
			this.draw.picture = picture;
			this.#witness.noteLadder(this.draw, this.commitment, !connection.isReplaying);
		});
		room.track("notice", ({ id, brief, removed }) => {
			if (DRAW_NOTES.includes(id)) this.draw?.notes.push(brief);
			if (this.draw && removed) this.draw.removed = removed;
		});
		room.on("results", ({ id }) => this.draw && id && (this.draw.id = id));
		room.track("finished", ({ id, next_commitment, repeats }) => {
			const { draw, last } = this;
			if (!connection.isReplaying) {
				this.last = { what: "draw", id, void: false };
			} else if (draw && last?.what === "draw") {
				draw.isPast = last.id !== id;
				draw.isVoid = last.id === id && last.void;
			}
			if (draw) this.#witness.noteFinish(Object.assign(draw, { id, isFinished: true }));
			if (repeats !== undefined) draw?.notes.push(words.repeatedPairs(repeats));
			if (id === this.secret?.id) this.secret = undefined;
			this.#endRound(next_commitment);
		});
		room.track("undone", ({ ids }) => {
			if (this.draw?.isFinished && ids.includes(this.draw.id)) this.draw.isVoid = true;
			const id = this.last && "id" in this.last ? this.last.id : 0;
			if (ids.includes(id)) this.last = { what: "draw", id, void: true };
			if (this.secret && ids.includes(this.secret.id)) this.secret = undefined;
		});
		room.track("redone", ({ ids }) => {
			if (this.draw && ids.includes(this.draw.id)) this.draw.isVoid = false;
			if (this.last?.what === "draw" && ids.includes(this.last.id)) this.last.void = false;
		});
	}

	/** @param {string} kind @param {boolean} isReplayed */
	#begin(kind, isReplayed) {
		if (!isReplayed) this.last = undefined;
		this.draw = new Draw(this.#witness.seals, kind);
		this.draw.isReplayed = isReplayed;
		// A replay brings the latest draw, whatever the room has done since.
		this.draw.isPast = this.last !== undefined && this.last.what !== "draw";
		if (kind === this.secret?.kind) this.draw.id = this.secret.id;
	}

	/** @param {Room} room */
	#followSecrets(room) {
		room.track("sealed", ({ id, kind, count, dealt, next_commitment }) => {
			if (this.draw) this.draw.isPast = true;
			const sealed = this.draw && !this.draw.picture ? this.draw : new Draw([], kind);
			sealed.id = id;
			this.#witness.noteSealing(sealed, this.commitment);
			this.draw = this.crossing = undefined;
			this.secret = { id, kind, count, dealt };
			this.hasEnvelope = false;
			this.last = { what: "sealed", id };
			this.#endRound(next_commitment);
		});
		room.track("notice", ({ id, changed = false }) => {
			if (id !== "envelope_hint" && id !== "invitation_needed_hint") return;
			this.hasEnvelope = true;
			this.isEnvelopeStale = changed;
		});
		room.track("envelope", ({ name }) => (this.isEnvelopeStale &&= name !== room.me));
	}

	/** @param {Room} room */
	#followOpenLadder(room) {
		/** @param {Partial<Draw>} news */
		const update = (news) => this.draw && Object.assign(this.draw, news);
		room.track("opened", (opening) => update({ opening }));
		room.track("rung", (rung) => this.draw?.placed.push(rung));
		room.track("terms", ({ terms, word_from, seconds }) =>
			// The first terms are the promise. Later ones only ask someone else for the word.
			update({
				terms: this.draw?.terms || terms,
				wordFrom: word_from ?? "",
				wordDeadline: deadlineIn(seconds),
			}),
		);
		room.track("word", (word) => update({ word, wordFrom: "" }));
		room.track("notice", ({ id }) => id === "word_missed" && update({ wordFrom: "" }));
	}

	/** @param {Room} room */
	#followBridge(room) {
		room.track("bridge_started", ({ length, names }) => {
			this.crossing = new Crossing(length, names);
			this.last = undefined;
		});
		room.track("turn", (turn) => this.crossing?.passTo(turn));
		room.track("bridge", (map) => this.crossing?.step(map));
		room.track("notice", ({ id, name }) => {
			if (this.crossing && id === "turn_missed") this.crossing.late = name ?? this.crossing.walker;
		});
		room.track("bridge_result", (result) => {
			if (this.crossing) this.crossing.result = result;
		});
	}

	/** @param {string} commitment */
	#endRound(commitment) {
		this.commitment = commitment;
		this.#witness.noteSeal(commitment);
		this.playsNext = false;
	}
}
