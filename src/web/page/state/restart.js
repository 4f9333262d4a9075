// A restart of the server, and what the room lost by it. It is told until the person dismisses it.

import { load, save } from "../connection/storage.js";
import { rewardText, words } from "../words/words.js";
import { groupText } from "./outcome.js";
import { revealOf } from "./receipts.js";
import { Watchable } from "./watchable.js";

/** @import { PastDraw } from "../connection/events.js" */
/** @import { Room } from "./room.js" */

/**
 * @typedef {object} Stock What a room had, as of one connection.
 * @property {string} room
 * @property {number} [latestDraw] The number of its latest finished draw, or zero.
 * @property {number} [onStage] The number of the finished draw that the page was showing.
 * @property {string} [phase]
 * @property {boolean} [isLocked]
 * @property {boolean} [hasWinners]
 * @property {boolean} [hasList]
 */

/** However many restarts go unread. */
const MOST_LINES = 30;

export class Restart extends Watchable {
	/** Missing while there is nothing to tell. @type {{room: string, lines: string[]} | undefined} */
	news = load("sessionStorage", "restartNews");
	#room;
	/** @type {Stock} */
	#stock = load("sessionStorage", "stock") ?? { room: "" };
	/** The same for the connection before this one. @type {Stock} */
	#before = this.#stock;

	/** @param {Room} room */
	constructor(room) {
		super();
		this.#room = room;
		room.on("welcome", ({ last }) => {
			this.#before = this.#stock;
			const latestDraw = this.#before.room === room.name ? this.#before.latestDraw : undefined;
			this.#stock = { room: room.name, latestDraw };
			if (last?.what === "draw") this.#note({ latestDraw: last.id });
			else if (latestDraw === undefined) this.#askForDraws();
		});
		room.on("round", ({ reason }) => reason === "shutdown" && this.#note({ phase: "stopped" }));
		room.on("finished", ({ id }) => {
			this.#note({ latestDraw: Math.max(id, this.#stock.latestDraw ?? 0) });
			if (room.activity.draw?.kind === "prize") this.#note({ hasWinners: true });
		});
		room.on("reset", () => this.#note({ hasWinners: false }));
		room.on("notice", ({ id, round_lost }) => {
			if (id === "restart_hint") this.#tell(round_lost ? [words.losses.round] : []);
		});
		room.watch(() => room.connection.isReplaying || this.#takeStock());
	}

	/** For someone who had to take a new seat. Only the history knows what became of their room. */
	async tellOfRejoining() {
		if (this.#room.rules.save) return this.#tell([]);
		const { latestDraw = Infinity, onStage, phase = "idle", hasWinners, hasList } = this.#before;
		const draws = await this.#askForDraws();
		// The draw on the stage is gone with the room, perhaps before its last path had run.
		const missed = draws.filter((it) => (it.id > latestDraw || it.id === onStage) && !it.void);
		const lines = await Promise.all(missed.map((draw) => this.#describe(draw)));
		if (phase === "stopped" || phase === "bridge") lines.push(words.losses.round);
		else if (phase !== "idle" && missed.length === 0) lines.push(words.losses.record);
		if (hasWinners || missed.some(({ kind }) => kind === "prize")) lines.push(words.losses.winners);
		if (hasList) lines.push(words.losses.list);
		this.#tell(lines);
	}

	dismiss() {
		this.#set(undefined);
	}

	/** @param {PastDraw} draw */
	async #describe({ id, winners }) {
		const { me, receipts } = this.#room;
		const { receipt } = await receipts.get(id);
		const { results = [], blanks = [] } = receipt ? revealOf(receipt.receipt) : {};
		const own = results.find(({ name }) => name === me);
		const prizes = winners.filter(({ reward }) => !blanks.includes(reward)).map(groupText);
		const mine = own ? [`${words.ownResult(me)}: ${rewardText(own.reward)}`] : [];
		return [words.stands(id), ...prizes, ...mine].join("\n");
	}

	async #askForDraws() {
		const { history } = await this.#room.connection.ask("/history");
		const ids = history?.draws.map(({ id }) => id) ?? [];
		if (history) this.#note({ latestDraw: Math.max(0, ...ids) });
		return history?.draws ?? [];
	}

	/** @param {string[]} lines */
	#tell(lines) {
		const { name, isLocked } = this.#room;
		const lock = this.#before.isLocked && !isLocked ? [words.losses.lock] : [];
		const unread = this.news?.room === name ? this.news.lines : [];
		const all = new Set([...unread, ...lines, ...lock]);
		this.#set({ room: name, lines: [...all].slice(-MOST_LINES) });
	}

	/** @param {Restart["news"]} news */
	#set(news) {
		this.news = news;
		save("sessionStorage", "restartNews", news ?? null);
		this.changed();
	}

	#takeStock() {
		const { phase, isLocked, wins, members } = this.#room;
		const { draw } = this.#room.activity;
		this.#note({
			onStage: draw?.isFinished && !draw.isPast ? draw.id : undefined,
			phase: this.#stock.phase === "stopped" ? "stopped" : phase,
			isLocked,
			hasWinners: this.#stock.hasWinners || wins.length > 0,
			hasList: members?.some(({ added }) => added),
		});
	}

	/** @param {Partial<Stock>} news */
	#note(news) {
		const before = JSON.stringify(this.#stock);
		this.#stock = { ...this.#stock, ...news };
		if (JSON.stringify(this.#stock) !== before) save("sessionStorage", "stock", this.#stock);
	}
}
