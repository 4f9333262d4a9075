// What this page saw of a draw before its ladder came out, which is what makes a check worth
// anything. It outlasts a lost connection, after which the server only replays the draw.

/** @import { Draw } from "./draw.js" */

const MOST_SEALS = 20;

/** @param {Draw} draw */
const ladderOf = ({ picture }) => JSON.stringify([picture?.names, picture?.rungs]);

export class Witness {
	/** The commitments that were seen before their draws, latest first. @type {string[]} */
	seals = [];
	/** The draw that was on when the connection was lost. @type {Draw | undefined} */
	#interrupted;
	/** The secret draw that was seen being sealed. @type {Draw | undefined} */
	#sealed;

	/** The latest draws that were seen to finish, latest first. @type {Draw[]} */
	finished = [];

	/** @param {Draw} draw */
	noteFinish(draw) {
		this.finished = [draw, ...this.finished].slice(0, MOST_SEALS);
	}

	/** @param {string} commitment */
	noteSeal(commitment) {
		if (!this.seals.includes(commitment))
			this.seals = [commitment, ...this.seals].slice(0, MOST_SEALS);
	}

	/** @param {Draw | undefined} draw */
	noteInterruption(draw) {
		// A replay that was itself cut short has seen less than the draw before it.
		if (draw && !(draw.isReplayed && !draw.picture && this.#interrupted)) this.#interrupted = draw;
	}

	/** @param {Draw} draw @param {string} commitment The one that was showing. */
	noteSealing(draw, commitment) {
		this.#sealed = Object.assign(draw, { isWitnessed: true, seals: [commitment] });
	}

	/**
	 * Settles what was seen of a draw whose ladder has just come.
	 * @param {Draw} draw
	 * @param {string} commitment The one that is showing.
	 * @param {boolean} isLive
	 */
	noteLadder(draw, commitment, isLive) {
		const earlier = this.#interrupted;
		if (isLive && !draw.isSecret) {
			Object.assign(draw, { isWitnessed: true, seals: [commitment] });
		} else if (earlier?.picture && ladderOf(earlier) === ladderOf(draw)) {
			draw.recall(earlier);
		} else if (draw.isSecret && this.#sealed?.id === draw.id) {
			draw.recall(this.#sealed);
		} else if (earlier && !earlier.picture && earlier.terms && earlier.terms === draw.terms) {
			draw.recall({ ...earlier, seals: draw.seals });
		} else {
			draw.terms = "";
		}
	}
}
