// What the host may do about one person.

import { quoted } from "../connection/lines.js";
import { Switch, button } from "../ui/buttons.js";
import { run, runIfSure } from "../ui/commands.js";
import { h, hint, row, write } from "../ui/dom.js";
import { NumberField } from "../ui/field.js";
import { words } from "../words/host.js";

const MOST_TICKETS = 1000;

/**
 * @param {import("../state/room.js").Room} room
 * @param {{chosen: string}} list Knows whom the host has tapped.
 */
export function personActions(room, list) {
	const chosen = () => room.members?.find(({ name }) => name === list.chosen);
	/** @param {string} command */
	const runOnChosen = (command) => run(room, `${command} ${quoted(list.chosen)}`);

	/** What is done to a player of a secret draw touches their envelope. @param {(name: string) => string} question */
	const isSure = (question) => !room.activity.secret || confirm(question(list.chosen));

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
	const free = button(
		words.freeSeat,
		() => isSure(words.confirmFreeInSecret) && runOnChosen("/free"),
	);
	const freeHint = hint(words.freeSeatHint);
	const kick = button(
		words.kick,
		() => isSure(words.confirmKickFromSecret) && runOnChosen("/kick"),
		"danger",
	);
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
		const isMe = member.name === room.me;
		const hasWon = room.wins.some(({ name }) => name === member.name);
		const isKept = member.listed || hasWon || member.name === room.ownership.owner;
		const isOwners = isKept || room.isPrizeListGuarded || room.activity.secret !== undefined;
		playing.element.hidden = room.isPrizeListGuarded;
		tickets.element.hidden = room.isStandIn;
		kick.hidden = isMe || (room.isStandIn && isOwners);
		free.hidden = kick.hidden || member.added;
		freeHint.hidden = free.hidden || !member.listed;
		handOver.hidden = isMe || !member.connected;
	});
	return element;
}
