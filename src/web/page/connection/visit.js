// Gets a person into a room, and keeps them one player through lost connections and restarts.

import { roomCodes } from "../state/ownership.js";
import { Watchable } from "../state/watchable.js";
import { pause } from "../ui/time.js";
import { explain, words } from "../words/words.js";
import { fetchInvitation } from "./http.js";
import { personKey, sameName } from "./lines.js";
import * as seats from "./seats.js";

/** @import { Room } from "../state/room.js" */
/** @import { Reply } from "./connection.js" */
/** @import { Seat } from "./seats.js" */

/** A page that was away for longer asks before it rejoins, so yesterday's tabs are never drawn. */
const REJOIN_WITHIN_MS = 600_000;
/** How long after a restart the guests leave the room to its former host. */
const HOST_FIRST_MS = 30_000;
const HOST_POLL_MS = 1500;
/** The refusals that the owner's code or the host key gets past. */
export const SHUT_OUT = ["room_locked", "not_listed", "not_owner"];

/**
 * @typedef {object} Listener
 * @property {(name: string, why: string) => void} onOutside The person has no seat any more.
 * @property {() => void} onRejoined They have a new seat, after a restart.
 */

export class Visit extends Watchable {
	/** True while a guest lets the former host go first. */
	isWaitingForHost = false;
	#room;
	#connection;
	#listener;
	/** The seat that every new connection takes back. @type {Seat | undefined} */
	#seat;
	/** Whether the present connection sits in it. */
	#isSeated = false;
	/** Every way in asks for it first. @type {number | undefined} */
	#serverStart;
	/** Ways in are tried one at a time, or a person could get two seats. @type {Promise<unknown>} */
	#turn = Promise.resolve();

	/** @param {Room} room @param {Seat | undefined} seat @param {Listener} listener */
	constructor(room, seat, listener) {
		super();
		this.#room = room;
		this.#seat = seat;
		this.#listener = listener;
		const connection = (this.#connection = room.connection);
		connection.on("open", () => this.#inTurn(() => this.#comeBack()));
		connection.on("lost", () => (this.#isSeated = false));
		connection.on("resume", ({ started_ms }) => (this.#serverStart = started_ms));
		connection.on("welcome", ({ room, name, resume }) => {
			const serverStart = this.#serverStart;
			this.#seat = { room, name: name ?? "", code: resume ?? "", tab: seats.THIS_TAB, serverStart };
			this.#isSeated = true;
			this.#keep();
		});
		for (const type of /** @type {const} */ (["pong", "roster", "renamed"])) {
			connection.on(type, () => this.#keep());
		}
		connection.on("bye", ({ reason, text }) => {
			if (reason === "shutdown") return;
			if (this.#seat && reason !== "replaced") seats.forget(this.#seat);
			this.#stepOutside(text);
		});
		addEventListener("pagehide", () => this.#markVacant(true));
		addEventListener("pageshow", ({ persisted }) => persisted && this.#markVacant(false));
	}

	/**
	 * @param {string} room
	 * @param {string} name
	 * @param {string} key The owner's code or the host key. It is empty for most people.
	 * @param {boolean} isSure Otherwise a name that is near listed ones is refused, with those.
	 */
	async join(room, name, key, isSure) {
		await this.#connection.ready();
		return this.#inTurn(async () => {
			if (this.#isSeated) return {};
			const held = seats.knownSeats(room).find((it) => sameName(it.name, name));
			if (held) {
				const reply = await this.#resume(held);
				if (reply.error?.code !== "wrong_code") return reply;
				seats.forget(held);
			}
			if (key) return this.#enterWith(key, room, name);
			const reply = await this.#enter(room, name, isSure);
			const code = roomCodes.get(personKey(room, name))?.code;
			if (!code || !SHUT_OUT.includes(reply.error?.code ?? "")) return reply;
			// The owner's browser has the way past any door.
			const claimed = await this.#enterWith(code, room, name);
			if (claimed.error?.code !== "wrong_code") return claimed;
			roomCodes.set(personKey(room, name));
			return reply;
		});
	}

	/**
	 * Moves to a seat that this browser has under another name, and renames it.
	 * @param {Seat} held
	 * @param {string} name
	 */
	async correct(held, name) {
		await this.#connection.ready();
		return this.#inTurn(async () => {
			const reply = await this.#resume(held);
			if (reply.error?.code === "wrong_code") seats.forget(held);
			return reply.error ? reply : this.#connection.ask(`/name ${name}`);
		});
	}

	async leave() {
		const left = this.#seat;
		this.#stepOutside("");
		// If the server did not hear, it still holds the seat, and only the code leads back to it.
		const { error } = await this.#connection.ask("/menu");
		if (left && !error) seats.forget(left);
	}

	/** @template T @param {() => Promise<T>} attempt */
	#inTurn(attempt) {
		const outcome = this.#turn.then(attempt, attempt);
		this.#turn = outcome;
		return outcome;
	}

	/** @param {Seat} seat */
	async #resume({ code }) {
		const reply = await this.#connection.ask(["/resume", `/resume ${code}`]);
		if (reply.welcome) this.#room.settlePrompt();
		return reply;
	}

	/** @param {string} key @param {string} room @param {string} name */
	async #enterWith(key, room, name) {
		const claimed = await this.#connection.ask(`/claim ${key}`);
		return claimed.error ? claimed : this.#enter(room, name, true);
	}

	/** @param {string} room @param {string} name @param {boolean} isSure @returns {Promise<Reply>} */
	async #enter(room, name, isSure) {
		const { resume, error } = await this.#connection.ask("/resume");
		if (!resume) return { error };

		// The code is kept before it is used, so a lost welcome does not lose the seat.
		const seat = { room, name, code: resume.resume, tab: seats.THIS_TAB, isPending: true, isSure };
		this.#seat = seat;
		seats.remember(seat);
		const asked = await this.#connection.ask(isSure ? `/join ${room}` : `/join ${room} ask`);
		const reply = asked.error ? asked : await this.#connection.ask(`/name ${name}`);
		if (reply.error && reply.error.code !== "unsent") {
			seats.forget(seat);
			this.#seat = undefined;
			await this.#connection.ask("/menu");
		}
		return reply;
	}

	async #comeBack() {
		const seat = this.#seat;
		if (!seat || this.#isSeated) return;
		if (seats.isUsedElsewhere(seat)) return this.#stepOutside(words.inOtherTab);
		const { error } = await this.#resume(seat);
		if (error?.code !== "wrong_code") return;
		if (seat.isPending) return this.#rejoin(seat);
		if (seat.serverStart === this.#serverStart) return this.#giveUp(seat, words.seatExpired);

		const uptime = (await fetchInvitation(seat.room))?.uptime_ms ?? 0;
		// A page that wakes may read old events first, which makes its absence look short.
		const absence = Math.max(uptime, Date.now() - (seat.seenAt ?? 0));
		const { listing, error: lost } = await this.#lookUp(seat.room);
		if (lost) return;
		// A saved room keeps its seats through a restart, so it has ended this one, or its host has.
		if (absence >= REJOIN_WITHIN_MS || listing?.saved) {
			return this.#giveUp(seat, words.restartedLongAgo);
		}
		if (!seat.isHost) await this.#letHostIn(seat, Date.now() - uptime + HOST_FIRST_MS);
		if (seat === this.#seat) await this.#rejoin(seat);
		if (this.#isSeated) this.#listener.onRejoined();
	}

	/** @param {Seat} seat @param {string} why */
	#giveUp(seat, why) {
		seats.forget(seat);
		// Only someone who was just in the room needs to hear why they no longer are.
		this.#stepOutside(seat.isVacant ? "" : why);
	}

	/**
	 * Whoever enters an empty room is its host.
	 * @param {Seat} seat
	 * @param {number} deadline
	 */
	async #letHostIn(seat, deadline) {
		this.isWaitingForHost = true;
		this.changed();
		while (Date.now() < deadline && seat === this.#seat) {
			const { listing } = await this.#lookUp(seat.room);
			if (listing?.host) break;
			await pause(HOST_POLL_MS * (0.5 + Math.random()));
		}
		this.isWaitingForHost = false;
		this.changed();
	}

	/** @param {string} name */
	async #lookUp(name) {
		const { rooms, error } = await this.#connection.ask("/rooms");
		return { listing: rooms?.rooms.find(({ room }) => sameName(room, name)), error };
	}

	/** Takes a new seat in place of one that the server does not have. @param {Seat} old */
	async #rejoin(old) {
		const { error } = await this.#enter(old.room, old.name, old.isSure ?? true);
		if (error?.code === "unsent") return;
		seats.forget(old);
		if (error)
			return this.#stepOutside(
				error.cause === "which_place" ? words.joinAgain : explain(error),
				old.name,
			);
		await this.#connection.ask(old.isWatching ? "/watch" : []);
	}

	#keep() {
		if (!this.#seat || !this.#isSeated) return;
		const { me: name, isHost, isPlayer } = this.#room;
		Object.assign(this.#seat, { name, isHost, isWatching: !isPlayer, seenAt: Date.now() });
		seats.remember(this.#seat);
	}

	/** @param {boolean} isVacant */
	#markVacant(isVacant) {
		if (!this.#seat || seats.isUsedElsewhere(this.#seat)) return;
		this.#seat.isVacant = isVacant;
		seats.remember(this.#seat);
	}

	/** @param {string} why */
	#stepOutside(why, name = this.#seat?.name ?? "") {
		this.#seat = undefined;
		this.#isSeated = false;
		seats.disown();
		this.#room.exit();
		this.#listener.onOutside(name, why);
	}
}
