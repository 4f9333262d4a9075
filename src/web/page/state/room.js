// What is known of the room that this connection is in.

/** @import { Connection } from "../connection/connection.js" */
/** @import { Events, Member, Reply } from "../connection/events.js" */

/** Above this, only the host and the projector keep the list of members up to date. */
const CROWD = 100;
const ROSTER_DELAY_MS = 200;
const SEAL_DIGITS = 32;

export class Room {
	/** Empty while outside. */
	name = "";
	/** Empty for a projector. */
	me = "";
	host = "";
	count = 0;
	isPlayer = false;
	isLocked = false;
	isSeeded = false;
	/** @type {"idle" | "setup" | "reveal"} */
	phase = "idle";
	/** The id of the prompt that waits for the host. */
	prompt = "";
	/** Missing until asked for, and in a crowd once it is out of date. @type {Member[] | undefined} */
	members;
	#commitment = "";
	#rosterTimer = 0;
	/** @type {(() => void)[]} */
	#watchers = [];

	/** @param {Connection} connection */
	constructor(connection) {
		this.connection = connection;
		connection.on("welcome", ({ room }) => (this.name = room));
		this.#track("welcome", ({ name, host, count, role, locked, seeded, commitment }) => {
			this.me = name ?? "";
			this.host = host ?? "";
			this.count = count;
			this.isPlayer = role === "player";
			this.isLocked = locked;
			this.isSeeded = seeded;
			this.members = undefined;
			this.#endRound(commitment);
			this.#refreshMembers();
		});
		this.#track("roster", ({ host, count }) => {
			this.host = host ?? "";
			this.count = count;
			this.#refreshMembers();
		});
		this.#track("members", ({ members }) => (this.members = members));
		this.#track("role", ({ name, role }) => {
			if (name === this.me) this.isPlayer = role === "player";
		});
		this.#track("lock", ({ locked }) => (this.isLocked = locked));
		this.#track("prompt", ({ id }) => (this.prompt = id));
		this.#track("prompt_withdrawn", () => (this.prompt = ""));
		this.#track("added", () => (this.prompt = ""));
		this.#track("round", ({ state, next_commitment }) => {
			if (state === "started") this.phase = "setup";
			else this.#endRound(next_commitment);
		});
		this.#track("ladder", () => {
			if (this.phase === "setup") this.phase = "reveal";
		});
		this.#track("finished", ({ next_commitment }) => this.#endRound(next_commitment));
	}

	get isHost() {
		return this.me !== "" && this.me === this.host;
	}

	get followsMembers() {
		return this.count <= CROWD || !this.me || this.isHost;
	}

	/** The commitment, as long as a terminal shows it. */
	get seal() {
		return this.#commitment.slice(0, SEAL_DIGITS);
	}

	/**
	 * Listens only while inside, because the solo games use the same events.
	 * @template {keyof Events} Type
	 * @param {Type} type
	 * @param {(event: Events[Type]) => unknown} listener
	 */
	on(type, listener) {
		this.connection.on(type, (event) => this.name && listener(event));
	}

	/** Calls back after every change. @param {() => void} watcher */
	watch(watcher) {
		this.#watchers.push(watcher);
	}

	/** An empty line takes the default height, and ends a column of names. @returns {Promise<Reply>} */
	async skipPrompt() {
		return ["height", "add"].includes(this.prompt) ? this.connection.ask("") : {};
	}

	exit() {
		this.name = "";
	}

	/** @type {Room["on"]} */
	#track(type, apply) {
		this.on(type, (event) => {
			apply(event);
			for (const watcher of this.#watchers) watcher();
		});
	}

	#endRound(commitment = this.#commitment) {
		this.#commitment = commitment;
		this.phase = "idle";
		this.prompt = "";
	}

	#refreshMembers() {
		if (!this.followsMembers) {
			this.members = undefined;
			return;
		}
		if (this.#rosterTimer) return;
		// A longer list is asked for less often.
		this.#rosterTimer = setTimeout(() => {
			this.#rosterTimer = 0;
			if (this.name) this.connection.ask("/who");
		}, ROSTER_DELAY_MS + this.count);
	}
}
