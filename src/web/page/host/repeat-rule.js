// The room's rule on winning twice, and how many people that leaves in the next draw.

import { Choice } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { h, hint, write } from "../ui/dom.js";
import { soon } from "../ui/time.js";
import { words } from "../words/host.js";

const COUNT_DELAY_MS = 150;

export class RepeatRule {
	/** How many will play in the next draw that can give a win. */
	players = 0;
	/** Whether the choice is offered even while nobody has won. */
	isOfferedEarly = false;
	#room;
	#title = hint(words.repeatRule);
	#choice;
	#playing = h("output", "playing");

	/** @param {import("../state/room.js").Room} room */
	constructor(room) {
		this.#room = room;
		this.#choice = new Choice(words.repeatRule, words.repeats, (rule) =>
			run(room, `/set repeat ${rule}`),
		);
		const heading = h("div", "rule-title", this.#title, this.#playing);
		this.element = h("div", "stack rule", heading, this.#choice.element);
		const recount = soon(
			() => this.#count(),
			() => COUNT_DELAY_MS,
		);
		room.watchFor(() => [room.isHost, room.count, room.members, room.rules, room.wins], recount);
		room.watch(() => this.render());
	}

	render() {
		const { rules, wins } = this.#room;
		const matters = this.isOfferedEarly || wins.length > 0 || rules.repeat !== "yes";
		this.#title.hidden = this.#choice.element.hidden = !matters || this.#room.isStandIn;
		this.#choice.show(rules.repeat);
	}

	async #count() {
		if (!this.#room.isHost) return;
		const { count } = await this.#room.connection.ask(`/count ${words.blank}*`);
		this.players = count?.players ?? 0;
		write(this.#playing, count ? words.willPlay(this.players, this.#room.count) : "");
	}
}
