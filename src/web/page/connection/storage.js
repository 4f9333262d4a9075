// What the browser keeps. Where storage is blocked, the page works on and forgets at a reload.

/** @typedef {"sessionStorage" | "localStorage"} Store One tab's, or the whole browser's. */

/** @param {Store} store @param {string} key */
export function load(store, key) {
	try {
		return JSON.parse(window[store].getItem(`sadari.${key}`) ?? "null") ?? undefined;
	} catch {
		return undefined;
	}
}

/** @param {Store} store @param {string} key @param {unknown} value */
export function save(store, key, value) {
	try {
		window[store].setItem(`sadari.${key}`, JSON.stringify(value));
	} catch {
		// Nothing that is kept here is needed to go on.
	}
}
