// One button that takes back what the host did last. It asks first if that makes a draw void.

import { button } from "../ui/buttons.js";
import { run, runIfSure } from "../ui/commands.js";
import { write } from "../ui/dom.js";
import { words } from "../words/host.js";

export class Undo {
	element = button("", () => this.#press(), "quiet");
	#room;
	/** The latest change, in words, while it is certain that no draw came after it. */
	#change = "";

	/** @param {import("../stage/show.js").Show} show */
	constructor(show) {
		const room = (this.#room = show.room);
		for (const type of /** @type {const} */ (["welcome", "round", "sealed", "undone"])) {
			room.on(type, () => this.offer(""));
		}
		room.on("added", () => this.offer(words.changes.addition));
		room.on("imported", () => this.offer(words.changes.addition));
		room.on("reset", () => this.offer(words.changes.reset));
		show.watch(() => {
			if (!room.isHost) this.#change = "";
			this.element.hidden = room.phase !== "idle" || show.isBusy || !(this.#change || this.#drawId);
			write(
				this.element,
				`↶ ${this.#change ? words.undo(this.#change) : words.undoDraw(this.#drawId)}`,
			);
		});
	}

	/** @param {string} change */
	offer(change) {
		this.#change = change;
		this.#room.changed();
	}

	/** Sends a line, and offers to take it back if it worked. @param {string} line @param {string} change */
	async send(line, change) {
		const reply = await this.#room.connection.ask(line);
		if (!reply.error) this.offer(change);
		return reply;
	}

	/** The latest draw, if it stands. A secret one has its own button, with a graver question. */
	get #drawId() {
		const { last } = this.#room.activity;
		return last?.what === "draw" && !last.void ? last.id : 0;
	}

	#press() {
		if (this.#change) return run(this.#room, "/undo");
		return runIfSure(this.#room, words.confirmVoid(this.#drawId), `/undo ${this.#drawId}`);
	}
}
