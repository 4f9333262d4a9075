// Takes steps one after another, each when the one before it is done.

/** With this many waiting, a step should take no time. That keeps the queue short. */
const LONGEST = 200;

export class Queue {
	/** @type {(() => unknown)[]} */
	#steps = [];
	#onChange;

	/** @param {() => void} onChange Called as each step begins, and when the last has ended. */
	constructor(onChange) {
		this.#onChange = onChange;
	}

	get isBusy() {
		return this.#steps.length > 0;
	}

	get isOverfull() {
		return this.#steps.length > LONGEST;
	}

	/** How many steps wait behind the one that is under way. */
	get backlog() {
		return Math.max(0, this.#steps.length - 1);
	}

	/** @param {() => unknown} step */
	add(step) {
		this.#steps.push(step);
		if (this.#steps.length === 1) this.#work();
	}

	async #work() {
		try {
			this.#onChange();
			await this.#steps[0]();
		} finally {
			this.#steps.shift();
			if (this.isBusy) this.#work();
			else this.#onChange();
		}
	}
}
