// The host's ways to start a draw.

import { refusal } from "../connection/connection.js";
import { button, card, h } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";

/** @import { Reply } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */
/** @import { Stage } from "../stage/stage.js" */

const COUNT_DELAY_MS = 150;

/** @param {Room} room @param {Stage} stage */
export function hostPanel(room, stage) {
	const { connection } = room;
	/** @param {string} command @param {string} label @param {string} action @param {number} value */
	const counted = (command, label, action, value) => {
		const field = new Field(label, { type: "number", inputmode: "numeric", min: 1, value });
		field.action(action, (count) => connection.ask(`${command} ${count.trim() || 0}`));
		return field.element;
	};
	const quick = h(
		"fieldset",
		"quick",
		button(words.coffee, () => report(connection.ask(`/draw ${words.coffeeRewards}`)), "primary"),
		button(words.order, () => report(connection.ask("/order"))),
		counted("/pick", words.pickCount, words.pick, 1),
		counted("/teams", words.teamCount, words.teams, 2),
	);
	const element = card(words.startDraw, quick, rewardsField(room));
	stage.watch(() => {
		element.hidden = !room.isHost || room.phase === "reveal" || stage.isRunning;
		quick.disabled = room.phase !== "idle";
	});
	return element;
}

/** @param {Room} room */
function rewardsField(room) {
	const { connection } = room;
	const field = new Field(words.rewards, { placeholder: words.rewardsExample });
	const tally = h("output", "hint", words.rewardsHint);
	field.input.after(tally);
	field.element.classList.add("stacked");

	/** @param {(rewards: string) => Promise<Reply>} send */
	const ifTyped = (send) => async (/** @type {string} */ rewards) =>
		rewards.trim() ? send(rewards) : refusal(words.noRewards);
	const stageDraw = ifTyped(async (rewards) => {
		if (room.phase === "idle") {
			// A list that cannot be read is refused before the room hears of a round.
			const checked = await connection.ask(`/count ${rewards}`);
			if (checked.error) return checked;
			const started = await connection.ask("/start");
			if (started.error) return started;
		}
		const reply = await connection.answer(rewards);
		return reply.error ? reply : room.skipPrompt();
	});
	field.action(words.staged, stageDraw);
	const draw = field.action(
		words.drawNow,
		ifTyped((rewards) => connection.ask(`/draw ${rewards}`)),
	);
	const next = field.action(words.drawNext, (rewards) => connection.ask(`/next ${rewards}`));
	const cancel = field.action(words.cancel, () => connection.ask("/cancel"));
	next.hidden = true;

	let timer = 0;
	const update = async () => {
		timer = 0;
		const typed = field.input.value.trim();
		const { count } = typed && room.isHost ? await connection.ask(`/count ${typed}`) : {};
		tally.textContent = count ? words.tally(count.rewards, count.players) : words.rewardsHint;
		tally.classList.toggle("fits", count !== undefined && count.rewards === count.players);
		next.hidden = !count?.next_players;
		if (count) next.textContent = `${words.drawNext} (${words.people(count.next_players)})`;
	};
	const recount = () => (timer ||= setTimeout(update, COUNT_DELAY_MS));
	field.input.addEventListener("input", recount);
	let counted = "";
	room.watch(() => {
		draw.hidden = room.phase === "setup";
		cancel.hidden = !draw.hidden;
		// A refused count repeats the prompt, so not every change may ask for another.
		const state = `${room.count} ${room.phase} ${room.isHost}`;
		if (state !== counted) recount();
		counted = state;
	});
	return field.element;
}
