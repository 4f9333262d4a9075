// Notices when the page may have been asleep or off the network.

const TICK_MS = 1000;
/** A tick that comes this late means that the whole device stood still. */
const SLEEP_MS = 8000;

/** @param {() => void} onWake */
export function onWaking(onWake) {
	let lastTick = Date.now();
	const wakeIfSeen = () => {
		lastTick = Date.now();
		if (!document.hidden) onWake();
	};
	document.addEventListener("visibilitychange", wakeIfSeen);
	addEventListener("online", onWake);
	addEventListener("offline", onWake);
	// A laptop whose lid was shut tells of it by no event.
	setInterval(() => {
		if (Date.now() - lastTick > SLEEP_MS) wakeIfSeen();
		lastTick = Date.now();
	}, TICK_MS);
}
