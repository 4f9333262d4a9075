// One game of the bridge, alone or in a room.

/** @import { Events } from "../connection/events.js" */

export class Crossing {
	/** The latest map. After a fall it stays until the next step, for everyone to learn from. */
	map = { up: /** @type {string[]} */ ([]), down: /** @type {string[]} */ ([]) };
	/** How many cells the present walker has behind them. */
	steps = 0;
	/** Empty in a solo game. */
	walker = "";
	/** Who has just fallen. */
	fallen = "";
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

	/** @param {Events["turn"]} turn */
	passTo({ name, attempt }) {
		this.walker = name;
		this.attempt = attempt;
		this.steps = 0;
	}

	/** @param {Events["bridge"]} map */
	step(map) {
		this.map = map;
		this.steps = this.hasFall ? 0 : map.up.length;
		this.fallen = this.hasFall ? this.walker : "";
	}
}
