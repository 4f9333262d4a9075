// Waiting.

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * Makes a function that acts after a delay, and only once for all the calls made meanwhile.
 * @param {() => unknown} act
 * @param {() => number} delay In milliseconds.
 */
export function soon(act, delay) {
	let isDue = false;
	return async () => {
		if (isDue) return;
		isDue = true;
		await pause(delay());
		isDue = false;
		act();
	};
}

/** Animation is no use to someone who asked for less of it, or is not looking. */
export const wantsMotion = () =>
	!document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** When the time that the server gave runs out, or zero if it gave none. @param {number} [seconds] */
export const deadlineIn = (seconds) => (seconds === undefined ? 0 : Date.now() + seconds * 1000);
