// What the server has told of one round. The stage may be some way behind it.

/** @import { Events, Picture, Rung, Word } from "../connection/events.js" */

export class Draw {
	/** Zero until it has finished. */
	id = 0;
	/** Only an open ladder has this. @type {Events["opened"] | undefined} */
	opening;
	/** @type {Rung[]} */
	placed = [];
	/** The hash of the terms, if it was seen before the ladder. */
	terms = "";
	/** Whose last word is awaited. */
	wordFrom = "";
	/** @type {Word | undefined} */
	word;
	/** The part that holds the viewer's own path. @type {Picture | undefined} */
	picture;
	/** The server's remarks, such as how many sit out. @type {string[]} */
	notes = [];
	/** Whether this page was there before the ladder came out. */
	isWitnessed = false;
	/**
	 * The commitments that this page knew before then, of which one should be this draw's.
	 * @type {string[]}
	 */
	seals;

	/** @param {string[]} seals */
	constructor(seals) {
		this.seals = seals;
	}

	get phase() {
		if (this.id) return "idle";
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
