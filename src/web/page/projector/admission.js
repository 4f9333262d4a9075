// Gets a projector into its room, and back in through the lock after a reload or a lost connection.

import { roomInAddress } from "../connection/address.js";
import { load, save } from "../connection/storage.js";
import { showTrouble } from "../ui/messages.js";
import { explain } from "../words/words.js";
import { hall } from "./words.js";

const KNOCK_MS = 3000;

/** @param {import("../connection/connection.js").Connection} connection */
export function keepAdmitted(connection) {
	const key = `screen.${roomInAddress()}`;
	let code = load("localStorage", key) ?? "";
	let refusal = "";
	let timer = 0;
	const showStatus = () => showTrouble(connection.trouble || refusal);

	/** @param {string} latest */
	function keep(latest) {
		code = latest;
		save("localStorage", key, code);
	}

	/** The host's link holds a code, which the whole hall need not read in the address bar. */
	function takeCodeFromLink() {
		if (!location.hash) return;
		keep(location.hash.slice(1));
		history.replaceState(null, "", location.pathname + location.search);
	}

	/** Keeps trying, because a locked or full room may open up. */
	async function knock() {
		clearTimeout(timer);
		const { error, welcome } = await connection.ask(`/screen ${roomInAddress()} ${code}`);
		if (welcome) keep(welcome.screen_code ?? "");
		if (error?.code === "unsent") return;
		if (error?.code === "wrong_code") {
			// It was that of a room which has since closed.
			keep("");
			return knock();
		}
		refusal = error ? explain(error) : "";
		if (error?.code === "room_locked") refusal = hall.lockedOut;
		showStatus();
		if (error) timer = setTimeout(knock, KNOCK_MS);
	}

	takeCodeFromLink();
	addEventListener("hashchange", takeCodeFromLink);
	connection.watch(showStatus);
	connection.on("open", knock);
}
