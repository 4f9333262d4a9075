// The WebSocket: lines out, events in, and a new socket whenever one is lost.

import { Watchable } from "../state/watchable.js";
import { pause } from "../ui/time.js";
import { language, words } from "../words/words.js";
import { roomInAddress } from "./address.js";
import { fetchInvitation } from "./http.js";
import { looksLikeCommand } from "./lines.js";
import { onWaking } from "./waking.js";

/** @import { Events } from "./events.js" */

/**
 * @typedef {Events & {open: {}, lost: {}}} News The server's events, and the connection's own two.
 * @typedef {Partial<Events> & {mayHaveArrived?: boolean}} Reply The last event of each type in the
 * answer to a line.
 */

const HEARTBEAT_MS = 20_000;
/** A server that owes an answer and is silent for this long counts as lost. */
const PATIENCE_MS = 12_000;
/** The same after a sleep, which a connection seldom survives. */
const WAKING_PATIENCE_MS = 3000;
/** A first connection that takes this long is looked into. */
const OPENING_MS = 4000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 5000;
const MOST_WAITING = 64;

/**
 * The page's own answer to a line that it will not send.
 * @param {string} text
 * @returns {Reply}
 */
export const refusal = (text) => ({ error: { code: "refused", brief: text } });

/** The answer when the server could not be reached. @returns {Reply} */
export const unsent = () => ({ error: { code: "unsent", brief: words.unsent } });

/** The same for a line that was sent, and that the server may well have acted on. @returns {Reply} */
const unanswered = () => ({
	error: { code: "unsent", brief: words.unanswered },
	mayHaveArrived: true,
});

export class Connection extends Watchable {
	/** Why the page may be out of date. It is empty while the server is known to answer. */
	trouble = "";
	/** True from a `welcome` to the end of its answer, while events tell of the past. */
	isReplaying = false;
	/** @type {WebSocket | undefined} */
	#socket;
	#listeners = new EventTarget();
	/**
	 * Oldest first, as the server answers.
	 * @type {{reply: Reply, settle: (reply: Reply) => void}[]}
	 */
	#waiting = [];
	/** Why the server is closing, if the latest event was its last. @type {Reply} */
	#lastWords = {};
	/** Callers of `ready`. @type {((value?: unknown) => void)[]} */
	#opened = [];
	#isDismissed = false;
	#hasEverOpened = false;
	/** What to say while the server answers over HTTP, but no WebSocket has ever opened. */
	#neverOpens = "";
	#retryMs = FIRST_RETRY_MS;
	#retryTimer = 0;
	#watchdog = 0;

	constructor() {
		super();
		setInterval(() => this.ask(), HEARTBEAT_MS);
		onWaking(() => this.#doubt());
		setTimeout(() => this.#examineOpening(), OPENING_MS);
	}

	get #isOpen() {
		return this.#socket?.readyState === WebSocket.OPEN;
	}

	/**
	 * @template {keyof News} Type
	 * @param {Type} type
	 * @param {(event: News[Type]) => unknown} listener
	 */
	on(type, listener) {
		this.#listeners.addEventListener(type, (it) =>
			listener(/** @type {CustomEvent} */ (it).detail),
		);
	}

	/** Starts afresh at the menu. */
	open() {
		this.#hangUp();
		this.#isDismissed = false;
		const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws?start=menu`);
		socket.onopen = () => {
			this.#hasEverOpened = true;
			this.#neverOpens = "";
			this.ask(`/lang ${language}`);
			this.#emit("open", {});
		};
		socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
		socket.onclose = () => this.#lose();
		this.#socket = socket;
		this.#expectAnswer();
	}

	/** Connects now if there is no connection, and waits until that works or fails. */
	async ready() {
		if (!this.#socket) this.open();
		if (!this.#isOpen) await new Promise((settle) => this.#opened.push(settle));
	}

	/** Waits until the server answers, however many connections that takes. */
	async answering() {
		while ((await this.ask()).error) await pause(FIRST_RETRY_MS);
	}

	/**
	 * Sends a line, or several. The `/ping` behind them marks where their answer ends.
	 * @param {string | string[]} lines
	 * @returns {Promise<Reply>}
	 */
	async ask(lines = []) {
		if (!this.#isOpen || this.#waiting.length >= MOST_WAITING) return unsent();
		for (const line of [lines, "/ping"].flat()) {
			// A pasted backspace or escape could uncover a slash further on.
			this.#socket?.send(line.replace(/(?!\t)\p{Cc}/gu, " "));
		}
		if (this.#waiting.length === 0) this.#expectAnswer();
		return new Promise((settle) => this.#waiting.push({ reply: {}, settle }));
	}

	/**
	 * Sends what someone typed, as the answer to a prompt or behind a command. A command that was
	 * typed there must neither run nor become a reward.
	 * @param {string} text
	 */
	async askTyped(text, command = "") {
		return looksLikeCommand(text) ? refusal(words.noSlash) : this.ask(`${command} ${text}`.trim());
	}

	/** @param {{type: keyof Events}} event */
	#receive(event) {
		this.#lastWords = { [event.type]: event };
		Object.assign(this.#waiting[0]?.reply ?? {}, this.#lastWords);
		if (event.type === "welcome") this.isReplaying = true;
		if (event.type === "pong") this.#finishAnswer();
		if (this.#waiting.length > 0) this.#expectAnswer();
		else clearTimeout(this.#watchdog);
		this.#emit(event.type, event);
	}

	#finishAnswer() {
		this.isReplaying = false;
		this.#retryMs = FIRST_RETRY_MS;
		this.#release();
		const answered = this.#waiting.shift();
		answered?.settle(answered.reply);
		this.#setTrouble("");
	}

	/** @param {keyof News} type @param {object} detail */
	#emit(type, detail) {
		this.#listeners.dispatchEvent(new CustomEvent(type, { detail }));
	}

	/** @param {string} trouble */
	#setTrouble(trouble) {
		if (trouble === this.trouble) return;
		this.trouble = trouble;
		this.changed();
	}

	/** Some browsers load the page from an IP address, and yet open no WebSocket to it. */
	async #examineOpening() {
		if (this.#hasEverOpened) return;
		const invitation = await fetchInvitation(roomInAddress());
		if (this.#hasEverOpened || !invitation) return;
		this.#neverOpens = words.neverOpens(invitation.local_url);
		this.#setTrouble(this.#neverOpens);
	}

	#doubt() {
		if (this.#isDismissed) return;
		this.#setTrouble(this.trouble || words.checking);
		if (this.#socket) this.ask();
		else this.open();
		this.#expectAnswer(WAKING_PATIENCE_MS);
	}

	#expectAnswer(patience = PATIENCE_MS) {
		clearTimeout(this.#watchdog);
		this.#watchdog = setTimeout(() => this.#lose(), patience);
	}

	#lose() {
		const { bye, error } = this.#lastWords;
		this.#hangUp();
		this.#release();
		this.#emit("lost", {});
		this.#isDismissed = bye !== undefined && bye.reason !== "shutdown";
		if (this.#isDismissed) return this.#setTrouble("");

		if (bye) this.#setTrouble(words.serverStopped);
		else if (!this.#hasEverOpened) this.#setTrouble(this.#neverOpens || words.connecting);
		else if (error?.code !== "idle") this.#setTrouble(error?.brief ?? words.reconnecting);
		// The spread keeps a whole hall of phones from coming back in the same instant.
		this.#retryTimer = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random()));
		this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
	}

	#release() {
		for (const settle of this.#opened.splice(0)) settle();
	}

	#hangUp() {
		clearTimeout(this.#retryTimer);
		clearTimeout(this.#watchdog);
		if (this.#socket) {
			this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
			this.#socket.close();
		}
		this.#socket = undefined;
		this.#lastWords = {};
		for (const { reply, settle } of this.#waiting.splice(0)) {
			settle(reply.error ? reply : unanswered());
		}
	}
}
