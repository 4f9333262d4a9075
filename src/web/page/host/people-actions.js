// What the host may do about one person, and about the whole list.

import { quoted } from "../connection/lines.js";
import { Switch, button } from "../ui/buttons.js";
import { fold, h, hint, row, write } from "../ui/dom.js";
import { NumberField } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

const MOST_TICKETS = 1000;

export class PersonActions {
	chosen = "";
	#room;
	#title = h("b");
	#tickets = new NumberField(words.tickets, 1);
	#playing = new Switch(words.inTheDraws, (isOn) => this.#run(isOn ? "/play" : "/watch"));
	#handOver = button(words.handOver, () => this.#askToHandOver());
	#kick = button(words.kick, () => this.#run("/kick"), "danger");

	/** @param {Room} room */
	constructor(room) {
		this.#room = room;
		/** @param {number} count */
		const setTickets = (count) => room.connection.ask(`/add ${quoted(this.chosen)}*${count}`);
		this.#tickets.action(words.setTickets, () => this.#tickets.within(1, MOST_TICKETS, setTickets));
		const parts = [this.#title, this.#playing.element, this.#tickets.element];
		this.element = h("div", "stack chosen", ...parts, row(this.#handOver, this.#kick));
		room.watch(() => this.#render());
	}

	/** @param {string} name */
	toggle(name) {
		this.chosen = this.chosen === name ? "" : name;
		this.#tickets.input.value = `${this.#member?.tickets ?? 1}`;
		this.#tickets.complain("");
		this.#render();
	}

	get #member() {
		return this.#room.members?.find(({ name }) => name === this.chosen);
	}

	/** @param {string} command */
	#run(command) {
		return report(this.#room.connection.ask(`${command} ${quoted(this.chosen)}`));
	}

	#askToHandOver() {
		const { phase, connection } = this.#room;
		const endsRound = phase !== "idle" && phase !== "bridge";
		const question =
			phase === "reveal" ? words.confirmHandOverReveals : words.confirmHandOverCancels;
		if (endsRound && !confirm(question)) return undefined;
		return report(connection.ask(`/host ${this.chosen}`));
	}

	#render() {
		const member = this.#room.isHost && this.chosen ? this.#member : undefined;
		this.element.hidden = !member;
		if (!member) return;
		write(this.#title, [member.name, member.address].filter(Boolean).join(" · "));
		this.#playing.show(member.role === "player");
		this.#kick.hidden = member.name === this.#room.me;
		this.#handOver.hidden = this.#kick.hidden || !member.connected;
	}
}

/** @param {Room} room */
export function roomActions(room) {
	/** @param {string} command */
	const run = (command) => report(room.connection.ask(command));
	const lock = new Switch(words.lock, (isOn) => run(isOn ? "/lock" : "/unlock"));
	const save = new Switch(words.saveRoom, (isOn) => run(`/set save ${isOn ? "yes" : "no"}`));
	const allBack = button(words.allPresent, () => run("/play all"));
	const removeAll = button(
		words.removeAll,
		() => confirm(words.confirmRemoveAll) && run("/kick all"),
		"danger",
	);
	const element = fold(
		words.manageRoom,
		lock.element,
		save.element,
		hint(words.saveHint),
		row(allBack, removeAll),
	);
	room.watch(() => {
		element.hidden = !room.isHost;
		lock.show(room.isLocked);
		save.show(room.rules.save);
		allBack.disabled = !room.members?.some(({ role }) => role === "watcher");
		removeAll.disabled = !room.members?.some(({ added }) => added);
	});
	return element;
}
