// One game of the bridge, alone or in a room.

import { deadlineIn } from "../ui/time.js";

/** @import { Events } from "../connection/events.js" */

export const BRIDGE_LENGTHS = /** @type {const} */ ([3, 20]);

export class Crossing {
	/** The latest map. After a fall it stays until the next step, for everyone to learn from. */
	map = { up: /** @type {string[]} */ ([]), down: /** @type {string[]} */ ([]) };
	/** How many cells the present walker has behind them. */
	steps = 0;
	/** Empty in a solo game. */
	walker = "";
	/** Who has just fallen. */
	fallen = "";
	/** Who has just let their time run out. */
	late = "";
	/** When the walker's time runs out. It is zero in a solo game. */
	deadline = 0;
	attempt = 1;
	/** @type {Events["bridge_result"] | undefined} */
	result;

	/** @param {number} length @param {string[]} order */
	constructor(length, order = []) {
		this.length = length;
		this.order = order;
	}

	get hasFall() {
		return [...this.map.up, ...this.map.down].includes("X");
	}

	/** @param {string} name */
	isTurnOf(name) {
		return this.walker === name && !this.result;
	}

	/** @param {Events["turn"]} turn */
	passTo({ name, attempt, seconds, fall }) {
		// Only a replay has it, for someone who did not see the fall.
		if (fall) this.step(fall);
		this.deadline = deadlineIn(seconds);
		this.walker = name;
		this.attempt = attempt;
		this.steps = 0;
	}

	/** @param {Events["bridge"]} map */
	step(map) {
		this.map = map;
		this.deadline = deadlineIn(map.seconds);
		this.late = "";
		this.steps = this.hasFall ? 0 : map.up.length;
		this.fallen = this.hasFall ? (map.name ?? this.walker) : "";
	}
}
