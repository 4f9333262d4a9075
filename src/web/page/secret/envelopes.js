// Who has opened their envelope, as the server tells the host.

import { soon } from "../ui/time.js";

const REFRESH_DELAY_MS = 300;

export class Envelopes {
	/** @type {import("../connection/events.js").Events["envelopes"] | undefined} */
	#latest;
	#room;

	/** @param {import("../state/room.js").Room} room */
	constructor(room) {
		this.#room = room;
		const refreshSoon = soon(
			() => this.refresh(),
			() => REFRESH_DELAY_MS,
		);
		room.track("envelopes", (listing) => (this.#latest = listing));
		room.on("notice", ({ id }) => id === "envelopes_hint" && refreshSoon());
		room.watchFor(
			() => [room.activity.secret, room.isHost, room.isInCharge, room.members],
			refreshSoon,
		);
	}

	/** Missing for a guest, and until the server has told of the present draw. */
	get listing() {
		const { isHost, activity } = this.#room;
		return isHost && this.#latest?.id === activity.secret?.id ? this.#latest : undefined;
	}

	async refresh() {
		const { isHost, activity, connection } = this.#room;
		if (isHost && activity.secret) await connection.ask("/secret");
	}
}
