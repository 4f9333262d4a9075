// Whether winners play again, and how many people that leaves in the next draw.

import { whenChanged } from "../state/watchable.js";
import { Choice } from "../ui/buttons.js";
import { h, hint, write } from "../ui/dom.js";
import { report } from "../ui/messages.js";
import { soon } from "../ui/time.js";
import { words } from "../words/words.js";

/** @import { Reply } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */

const COUNT_DELAY_MS = 150;

export class RepeatRule {
	#room;
	#choice = new Choice(words.repeatRule, words.repeats, (rule) => this.#set(rule));
	#playing = h("output", "playing");
	/** How many would play under the room's rule. */
	#counted = 0;
	/** What the kind of draw in view would rather have. It is set only when that draw is made. */
	#suggestion = "";
	#wasChosen = false;

	/** @param {Room} room */
	constructor(room) {
		this.#room = room;
		const title = h("div", "rule-title", hint(words.repeatRule), this.#playing);
		this.element = h("div", "stack rule", title, this.#choice.element);
		const recount = soon(
			() => this.#count(),
			() => COUNT_DELAY_MS,
		);
		room.watch(
			whenChanged(() => [room.isHost, room.count, room.members, room.rules, room.wins], recount),
		);
		room.watch(() => this.#render());
	}

	/** How many will play in the next draw that can give a win. */
	get players() {
		if (!this.#pending) return this.#counted;
		const { members = [], wins, count } = this.#room;
		const winners = new Set(wins.map(({ name }) => name));
		return (
			count - members.filter(({ name, role }) => role === "player" && winners.has(name)).length
		);
	}

	/** @param {"no" | ""} rule */
	suggest(rule) {
		this.#suggestion = rule;
		this.#render();
	}

	/** Makes the room's rule the one that the switch shows. @returns {Promise<Reply>} */
	async settle() {
		return this.#pending ? this.#room.connection.ask(`/set repeat ${this.#pending}`) : {};
	}

	get #pending() {
		return this.#wasChosen || this.#room.rules.repeat !== "yes" ? "" : this.#suggestion;
	}

	/** @param {string} rule */
	async #set(rule) {
		this.#wasChosen = true;
		await report(this.#room.connection.ask(`/set repeat ${rule}`));
		this.#render();
	}

	async #count() {
		if (!this.#room.isHost) return;
		const { count } = await this.#room.connection.ask(`/count ${words.blank}*`);
		this.#counted = count?.players ?? 0;
		this.#render();
	}

	#render() {
		this.#choice.show(this.#pending || this.#room.rules.repeat);
		write(this.#playing, words.willPlay(this.players, this.#room.count));
	}
}
