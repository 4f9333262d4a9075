// What the host may do about one person.

import { quoted } from "../connection/lines.js";
import { Switch, button } from "../ui/buttons.js";
import { run, runIfSure } from "../ui/commands.js";
import { h, hint, row, write } from "../ui/dom.js";
import { NumberField } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/host.js";

const MOST_TICKETS = 1000;

/**
 * @param {import("../state/room.js").Room} room
 * @param {{chosen: string}} list Knows whom the host has tapped.
 * @param {import("./undo.js").Undo} undo
 */
export function personActions(room, list, undo) {
	const chosen = () => room.members?.find(({ name }) => name === list.chosen);
	/** @param {string} command */
	const runOnChosen = (command) => run(room, `${command} ${quoted(list.chosen)}`);

	function askToHandOver() {
		const endsRound = room.phase !== "idle" && room.phase !== "bridge";
		const question =
			room.phase === "reveal" ? words.confirmHandOverReveals : words.confirmHandOverCancels;
		const line = `/host ${list.chosen}`;
		return endsRound ? runIfSure(room, question, line) : run(room, line);
	}

	const title = h("b");
	const playing = new Switch(words.inTheDraws, (isOn) => runOnChosen(isOn ? "/play" : "/watch"));
	const tickets = new NumberField(words.tickets, 1);
	/** @param {number} count */
	const setTickets = (count) => room.connection.ask(`/add ${quoted(list.chosen)}*${count}`);
	tickets.action(words.setTickets, () => tickets.within(1, MOST_TICKETS, setTickets));
	const handOver = button(words.handOver, askToHandOver);
	const free = button(words.freeSeat, () => runOnChosen("/free"));
	const freeHint = hint(words.freeSeatHint);
	const remove = () => undo.send(`/kick ${quoted(list.chosen)}`, words.removalOf(list.chosen));
	const kick = button(words.kick, () => report(remove()), "danger");
	const element = h(
		"div",
		"stack chosen",
		title,
		playing.element,
		tickets.element,
		row(handOver, free, kick),
		freeHint,
	);

	function startAfresh() {
		tickets.input.value = `${chosen()?.tickets ?? 1}`;
		tickets.complain("");
	}

	room.watchFor(() => [list.chosen], startAfresh);
	room.watch(() => {
		const member = list.chosen ? chosen() : undefined;
		element.hidden = !member;
		if (!member) return;
		write(title, [member.name, member.address].filter(Boolean).join(" · "));
		playing.show(member.role === "player");
		kick.hidden = member.name === room.me;
		free.hidden = freeHint.hidden = kick.hidden || member.added || !member.listed;
		handOver.hidden = kick.hidden || !member.connected;
	});
	return element;
}
