// A restart of the server, and what the room lost by it. It is told until the person dismisses it.

import { load, save } from "../connection/storage.js";
import { Watchable } from "./watchable.js";

/** @import { Room } from "./room.js" */
/** @typedef {"round" | "lock" | "winners" | "list"} Loss */

export class Restart extends Watchable {
	/** Missing while there is nothing to tell. @type {{room: string, losses: Loss[]} | undefined} */
	news = load("sessionStorage", "restart");
	#room;
	/** What a restart would cost, as of the latest connection. @type {Loss[]} */
	#atStake = load("sessionStorage", "atStake") ?? [];
	/** The same for the connection before it. @type {Loss[]} */
	#wasAtStake = [];
	#hasWinners = false;
	/** A server that is stopping cancels its round just before the connection ends. */
	#wasRoundStopped = false;

	/** @param {Room} room */
	constructor(room) {
		super();
		this.#room = room;
		room.on("welcome", () => {
			this.#wasAtStake = this.#atStake;
			this.#hasWinners = this.#wasRoundStopped = false;
		});
		room.track("round", ({ reason }) => (this.#wasRoundStopped = reason === "shutdown"));
		room.on("finished", () => (this.#hasWinners ||= room.activity.draw?.kind === "prize"));
		room.on("reset", () => (this.#hasWinners = false));
		room.on(
			"notice",
			({ id, round_lost = false }) => id === "restart_hint" && this.tell(round_lost),
		);
		room.watch(() => room.connection.isReplaying || this.#takeStock());
	}

	/** @param {boolean} [isRoundLost] What the server says, which only a saved room knows. */
	tell(isRoundLost) {
		const { name, isLocked } = this.#room;
		const losses = new Set(this.#wasAtStake);
		if (isLocked) losses.delete("lock");
		if (isRoundLost) losses.add("round");
		if (losses.has("round")) this.#room.activity.noteLostRound();
		this.#set({ room: name, losses: [...losses] });
		this.#room.changed();
	}

	dismiss() {
		this.#set(undefined);
	}

	/** @param {Restart["news"]} news */
	#set(news) {
		this.news = news;
		save("sessionStorage", "restart", news ?? null);
		this.changed();
	}

	#takeStock() {
		const { phase, isLocked, rules, wins, members } = this.#room;
		const stakes = {
			round: phase !== "idle" || this.#wasRoundStopped,
			lock: isLocked,
			winners: !rules.save && (this.#hasWinners || wins.length > 0),
			list: !rules.save && members?.some(({ added }) => added),
		};
		const atStake = /** @type {Loss[]} */ (Object.keys(stakes)).filter((loss) => stakes[loss]);
		if (`${atStake}` === `${this.#atStake}`) return;
		this.#atStake = atStake;
		save("sessionStorage", "atStake", atStake);
	}
}
