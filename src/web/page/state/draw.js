// What the server has told of one round. The stage may be some way behind it.

/** @import { Events, Picture, Rung, Word } from "../connection/events.js" */

export class Draw {
	/** Zero until its first result. */
	id = 0;
	isFinished = false;
	/** It is not what the room did last, or its results are secret, so no stage should show it. */
	isPast = false;
	isVoid = false;
	/** Its beginning came in a replay. */
	isReplayed = false;
	/** Only an open ladder has this. @type {Events["opened"] | undefined} */
	opening;
	/** @type {Rung[]} */
	placed = [];
	/** The hash of the terms, if it was seen before the ladder. */
	terms = "";
	/** Whose last word is awaited. */
	wordFrom = "";
	/** When the time for that word runs out. */
	wordDeadline = 0;
	/** @type {Word | undefined} */
	word;
	/** The part that holds the viewer's own path. @type {Picture | undefined} */
	picture;
	/** The server's remarks, such as how many sit out. @type {string[]} */
	notes = [];
	/** Who was taken out of a ring, and so is on its ladder but has no result. @type {string[]} */
	removed = [];
	/** Whether this page was there before the ladder came out. */
	isWitnessed = false;
	/**
	 * The commitments that this page knew before then, of which one should be this draw's.
	 * @type {string[]}
	 */
	seals;

	/** @param {string[]} seals @param {string} kind */
	constructor(seals, kind) {
		this.seals = seals;
		this.kind = kind;
	}

	/**
	 * Takes over what this page saw of the same draw earlier.
	 * @param {Pick<Draw, "isWitnessed" | "seals" | "terms" | "opening" | "placed" | "word">} earlier
	 */
	recall({ isWitnessed, seals, terms, opening, placed, word }) {
		Object.assign(this, { isWitnessed, seals, terms, opening, placed });
		this.word = word ?? this.word;
	}

	get isSecret() {
		return this.kind === "ring" || this.kind === "secret";
	}

	get phase() {
		if (this.isFinished) return "idle";
		if (this.picture) return "reveal";
		return this.opening ? "open" : "setup";
	}

	/** @param {string} name */
	takesRungFrom(name) {
		const { opening } = this;
		if (!opening?.gaps || this.terms || this.picture) return false;
		return opening.names.includes(name) && !this.placed.some((rung) => rung.name === name);
	}
}
