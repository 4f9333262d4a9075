// Whose a saved room is. The owner's browser keeps the room's code, and so knows its way back.

import { Keepsakes } from "../connection/keepsakes.js";
import { personKey } from "../connection/lines.js";

/**
 * By room and name. A code is noted once its owner has said that they have it elsewhere too.
 * @type {Keepsakes<{code: string, isNoted: boolean}>}
 */
export const roomCodes = new Keepsakes("roomCodes");

export class Ownership {
	/** Empty unless the room is saved. */
	owner = "";
	/** Whether the server knows this seat as the owner's. */
	owns = false;
	/** Whether the host, whoever that is, only stands in for the owner. */
	hasStandIn = false;
	/** Only the owner has it. @type {{code: string, isNoted: boolean} | undefined} */
	kept;
	#room;

	/** @param {import("./room.js").Room} room */
	constructor(room) {
		this.#room = room;
		room.track("welcome", ({ owner = "", owns = false, standing_in = false }) => {
			Object.assign(this, { owner, owns, hasStandIn: standing_in });
			this.kept = owner ? roomCodes.get(this.#key) : undefined;
			// Without the code the owner could only stand in, and it takes the role from nobody.
			if (this.kept && !owns && (room.isHost || !room.host)) this.claim();
		});
		room.track("roster", ({ standing_in = false }) => (this.hasStandIn = standing_in));
		room.track("owner", ({ name, code }) => {
			this.owner = name;
			this.owns = code !== undefined;
			this.hasStandIn &&= name !== room.host;
			if (code !== this.kept?.code) this.#keep(code ? { code, isNoted: false } : undefined);
		});
		room.track("rules", ({ save }) => {
			if (save || !this.owner) return;
			Object.assign(this, { owner: "", owns: false, hasStandIn: false });
			this.#keep(undefined);
		});
		room.track("renamed", ({ from, to }) => {
			if (this.owner === from) this.owner = to;
			if (to === room.me && this.kept) this.#keep(this.kept);
		});
	}

	get #key() {
		return personKey(this.#room.name, this.#room.me);
	}

	/** Whether one tap would make the viewer the host. */
	get mayTakeOver() {
		return this.owns ? !this.#room.isHost : this.kept !== undefined;
	}

	/** @param {string} typed A room's code or the host key. Without it, the owner asks as such. */
	async claim(typed = "") {
		const code = typed || (this.owns ? "" : (this.kept?.code ?? ""));
		const reply = await this.#room.connection.ask(`/claim ${code}`);
		if (typed && this.kept?.code === typed.toLowerCase()) this.noteCode();
		if (!typed && reply.error && reply.error.code !== "unsent") this.#keep(undefined);
		return reply;
	}

	noteCode() {
		if (this.kept) this.#keep({ ...this.kept, isNoted: true });
	}

	/** @param {Ownership["kept"]} kept */
	#keep(kept) {
		this.kept = kept;
		roomCodes.set(this.#key, kept);
		this.#room.changed();
	}
}
