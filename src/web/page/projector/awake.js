// Keeps the screen from going dark.

/** Browsers allow this only on localhost and over https, and let go whenever the tab is hidden. */
export function keepAwake() {
	// A refusal, as on a low battery, leaves nothing else to try.
	const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
	document.addEventListener("visibilitychange", ask);
	ask();
}
