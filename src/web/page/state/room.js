// What is known of the room that this connection is in.

import { soon } from "../ui/time.js";
import { Activity } from "./activity.js";
import { Ownership } from "./ownership.js";
import { Receipts } from "./receipts.js";
import { Watchable } from "./watchable.js";

/** @import { Connection, News } from "../connection/connection.js" */
/** @import { Events, Member, Win } from "../connection/events.js" */

/**
 * Above this many players the server sends summaries, and guests do not keep the list of members.
 */
export const BIG_ROOM = 100;
const MEMBERS_DELAY_MS = 200;
const NO_STEPS = { undo: null, redo: null };

export class Room extends Watchable {
	/** Empty while outside. */
	name = "";
	/** Empty for a projector. */
	me = "";
	host = "";
	count = 0;
	isPlayer = false;
	isLocked = false;
	/** Only those on the list get in, and the list decides who plays. */
	isListOnly = false;
	isSeeded = false;
	/** @type {Events["rules"]} */
	rules = { repeat: "yes", save: false };
	/** The id of the latest prompt, unless it was withdrawn. */
	prompt = "";
	/**
	 * Missing until asked for, and in a big room once it is out of date.
	 * @type {Member[] | undefined}
	 */
	members;
	/** The ledger. Guests fetch it only while they look at it. @type {Win[]} */
	wins = [];
	/** Whom the repeat rule keeps out of the next draw. It comes with the wins. @type {string[]} */
	sittingOut = [];
	/** Missing unless the room has a prize list. @type {Events["up_next"] | undefined} */
	upNext;
	/** The whole prize list, which only the host is told. @type {Events["prizes"]["prizes"]} */
	prizes = [];
	/** What the host's `/undo` and `/redo` would do. @type {Events["undoable"]} */
	undoable = NO_STEPS;
	#isLookingAtWins = false;
	#membersDueAt = 0;
	#askForMembers = soon(
		() => {
			// A longer list is asked for less often: a millisecond for each player.
			this.#membersDueAt = performance.now() + this.count;
			if (this.name) this.connection.ask("/who");
		},
		() => Math.max(MEMBERS_DELAY_MS, this.#membersDueAt - performance.now()),
	);

	/** @param {Connection} connection */
	constructor(connection) {
		super();
		this.connection = connection;
		connection.on("welcome", (welcome) => this.#enter(welcome));
		this.activity = new Activity(this);
		this.receipts = new Receipts(connection);
		this.#followMembers();
		this.#followWins();
		this.ownership = new Ownership(this);
		this.track("undoable", (undoable) => (this.undoable = undoable));
		this.track("lock", (lock) => this.#setLock(lock));
		this.track("prizes", ({ prizes }) => (this.prizes = prizes));
		this.track("up_next", (upNext) => (this.upNext = upNext));
		this.track("rules", (rules) => (this.rules = rules));
		this.track("prompt", ({ id }) => (this.prompt = id));
		for (const type of /** @type {const} */ (["prompt_withdrawn", "word", "ladder", "imported"])) {
			this.track(type, () => (this.prompt = ""));
		}
	}

	get isHost() {
		return this.me !== "" && this.me === this.host;
	}

	/** Whether the viewer hosts someone else's room, and so may only add to its record. */
	get isStandIn() {
		return this.isHost && this.ownership.hasStandIn;
	}

	/** Whether the viewer hosts with every right. */
	get isInCharge() {
		return this.isHost && !this.isStandIn;
	}

	/** A stand-in must not change the odds of the owner's listed prizes. */
	get isPrizeListGuarded() {
		return this.isStandIn && Boolean(this.upNext?.reward);
	}

	/** Whether the viewer may void, redraw or reveal that draw. @param {number} id */
	isInChargeOf(id) {
		return this.isInCharge || (this.isHost && (this.undoable.own_draws ?? []).includes(id));
	}

	get isGuest() {
		return this.me !== "" && !this.isHost;
	}

	/** Whether a newcomer would only be refused. Under a list's lock, the listed still get in. */
	get isShut() {
		return this.isLocked && !this.isListOnly;
	}

	get phase() {
		return this.activity.phase;
	}

	get followsMembers() {
		return this.count <= BIG_ROOM || !this.isGuest;
	}

	/**
	 * Listens only while inside, because the solo games use the same events.
	 * @template {keyof News} Type
	 * @param {Type} type
	 * @param {(event: News[Type]) => unknown} listener
	 */
	on(type, listener) {
		this.connection.on(type, (event) => this.name && listener(event));
	}

	/** As `on`, for a listener that changes what the watchers show. @type {Room["on"]} */
	track(type, apply) {
		this.on(type, (event) => {
			apply(event);
			this.changed();
		});
	}

	/**
	 * Answers that question and no other, whatever the server has asked meanwhile.
	 * @param {string} prompt Its id.
	 * @param {string} text
	 */
	answer(prompt, text) {
		return this.connection.ask(`/answer ${prompt} ${text}`);
	}

	/** Gets past a question that the page has no field for. */
	async settlePrompt() {
		if (this.prompt === "import") return this.connection.ask("/cancel");
		// An empty line takes the default height, and ends a column of names.
		return ["height", "add"].includes(this.prompt) ? this.connection.ask("") : {};
	}

	/** @param {boolean} isLooking */
	lookAtWins(isLooking) {
		this.#isLookingAtWins = isLooking;
		this.#refreshWins();
	}

	exit() {
		this.name = "";
	}

	/** @param {Events["welcome"]} welcome */
	#enter({ room, name, host, count, role, locked, list, seeded }) {
		if (room !== this.name) this.wins = [];
		this.name = room;
		this.me = name ?? "";
		this.host = host ?? "";
		this.count = count;
		this.isPlayer = role === "player";
		this.#setLock({ locked, list });
		this.upNext = undefined;
		this.prizes = [];
		this.undoable = NO_STEPS;
		this.isSeeded = seeded;
		this.rules = { repeat: "yes", save: false };
		this.prompt = "";
		this.members = undefined;
	}

	/** @param {Events["lock"]} lock */
	#setLock({ locked, list = false }) {
		this.isLocked = locked;
		this.isListOnly = list;
	}

	#followMembers() {
		this.track("roster", ({ host, count }) => {
			const hasNewHost = this.host !== (host ?? "");
			this.host = host ?? "";
			this.count = count;
			if (hasNewHost && this.isHost) this.#refreshWins();
		});
		this.track("role", ({ name, role, count }) => {
			if (name === this.me) this.isPlayer = role === "player";
			this.count = count;
		});
		this.on("roles", ({ role }) => {
			// It does not say whose roles changed, and one of them may be the viewer's.
			if (this.isPlayer !== (role === "player")) this.#askForMembers();
		});
		this.track("renamed", ({ from, to }) => {
			if (this.me === from) this.me = to;
			if (this.host === from) this.host = to;
		});
		this.track("members", ({ members }) => {
			this.members = members;
			this.isPlayer = members.some(({ name, role }) => name === this.me && role === "player");
		});
		const changes = /** @type {const} */ ([
			"welcome",
			"roster",
			"role",
			"renamed",
			"added",
			"imported",
			"undone",
			"redone",
			"lock",
		]);
		for (const type of changes) {
			this.track(type, () => {
				if (this.followsMembers) this.#askForMembers();
				else this.members = undefined;
			});
		}
	}

	#followWins() {
		this.track("winners", ({ wins, sitting_out = [] }) => {
			this.wins = wins;
			this.sittingOut = sitting_out;
		});
		const changes = /** @type {const} */ ([
			"welcome",
			"finished",
			"forfeited",
			"reset",
			"renamed",
			"undone",
			"redone",
			"rules",
		]);
		for (const type of changes) this.on(type, () => this.#refreshWins());
	}

	#refreshWins() {
		if (!this.isGuest || this.#isLookingAtWins) this.connection.ask("/winners quiet");
	}
}
