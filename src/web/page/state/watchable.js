// Views follow state by watching it.

export class Watchable {
	/** @type {(() => void)[]} */
	#watchers = [];

	/** Calls back after every change. @param {() => void} watcher */
	watch(watcher) {
		this.#watchers.push(watcher);
	}

	/**
	 * Calls back only when one of some values has become another.
	 * @param {() => unknown[]} valuesOf
	 * @param {() => unknown} watcher
	 */
	watchFor(valuesOf, watcher) {
		this.watch(whenChanged(valuesOf, watcher));
	}

	changed() {
		for (const watcher of this.#watchers) watcher();
	}
}

/**
 * Makes a watcher that acts only when one of the values that it depends on is another.
 * @param {() => unknown[]} valuesOf
 * @param {() => unknown} act
 */
export function whenChanged(valuesOf, act) {
	/** @type {unknown[]} */
	let known = [];
	return () => {
		const values = valuesOf();
		if (values.every((value, index) => value === known[index])) return;
		known = values;
		act();
	};
}
