// The draws that have rewards. Each can be told at once, one by one, or on an open ladder.

import { refusal } from "../connection/connection.js";
import { looksLikeCommand, quotedReward } from "../connection/lines.js";
import { button } from "../ui/buttons.js";
import { fold, h, row, stack } from "../ui/dom.js";
import { Field, NumberField } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { soon } from "../ui/time.js";
import { words } from "../words/host.js";
import { nextPrize, prizeList } from "./prize-list.js";

/** @import { Reply } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */
/** @import { RepeatRule } from "./repeat-rule.js" */
/** @typedef {(rewards: string) => Promise<Reply>} Way Starts a round with these rewards. */

const COUNT_DELAY_MS = 150;

/** @param {Room} room @param {string} rewards */
async function startStaged(room, rewards) {
	const { connection } = room;
	if (looksLikeCommand(rewards)) return refusal(words.noSlash);
	// Rewards that do not fit are refused before the room hears of a round.
	const { count, error } = await connection.ask(`/count ${rewards}`);
	if (!count) return { error };
	if (count.players > 0 && count.rewards !== count.players) {
		return refusal(words.wrongTally(count.rewards, count.players));
	}
	const started = room.phase === "setup" ? {} : await connection.ask("/start");
	if (started.error) return started;
	const answered = await room.answer("rewards", rewards);
	return answered.error ? answered : room.settlePrompt();
}

/**
 * The three buttons of a form.
 * @param {Room} room
 * @param {string} label For drawing at once.
 * @param {(way: Way) => Promise<unknown>} start Reads the form, and passes its rewards on.
 */
function ways(room, label, start) {
	/** @param {string} text @param {Way} way */
	const starter = (text, way, className = "") => button(text, () => start(way), className);
	return stack(
		starter(label, (rewards) => room.connection.ask(`/draw ${rewards}`), "primary big"),
		row(
			starter(words.staged, (rewards) => startStaged(room, rewards)),
			starter(words.openLadder, (rewards) => room.connection.ask(`/open ${rewards}`)),
		),
	);
}

/** @param {Room} room */
export function coffeeForm(room) {
	return ways(room, words.drawCoffee, (way) => report(way(`${words.coffee},${words.blank}*`)));
}

/** @param {Room} room @param {RepeatRule} rule @param {import("./undo.js").Undo} undo */
export function prizeForm(room, rule, undo) {
	const name = new Field(words.prizeName, { placeholder: words.defaultPrize, maxlength: 100 });
	const count = new NumberField(words.prizeCount, 1);
	// The narrow field has no room for a message, so both share the line under them.
	const fields = h("div", "pair", name.element, count.element, count.error);

	/** @param {Way} way */
	function start(way) {
		const prize = quotedReward(name.text || words.defaultPrize);
		/** @param {number} winners */
		const send = (winners) => way(`${prize}*${winners},${words.blank}*`);
		// With nobody to draw among, the server says why.
		return count.report(count.within(1, rule.players || room.count || 1, send));
	}
	const typed = stack(fields, ways(room, words.drawPrize, start));
	const withoutList = stack();
	const outOfTurn = fold(words.otherPrize);
	// With a list, its next prize is all that the host needs to see.
	function arrange() {
		outOfTurn.hidden = !room.upNext?.reward;
		(outOfTurn.hidden ? withoutList : outOfTurn).append(typed);
	}
	room.watchFor(() => [!room.upNext?.reward], arrange);
	return stack(nextPrize(room), withoutList, h("div", "folds", outOfTurn, prizeList(room, undo)));
}

/** @param {Room} room */
export function customForm(room) {
	const { connection } = room;
	const field = new Field(words.rewards, { placeholder: words.rewardsExample });
	const tally = h("output", "hint", words.rewardsHint);
	field.row.after(tally);

	/** @param {Way} way */
	const start = (way) =>
		field.report(field.text ? way(field.text) : Promise.resolve(refusal(words.noRewards)));
	const next = button("", () => start((rewards) => connection.ask(`/next ${rewards}`)));
	next.hidden = true;

	async function update() {
		const { count } = field.text && room.isHost ? await connection.ask(`/count ${field.text}`) : {};
		tally.textContent = count ? words.tally(count.rewards, count.players) : words.rewardsHint;
		tally.classList.toggle("fits", count !== undefined && count.rewards === count.players);
		next.hidden = !count?.next_players;
		next.textContent = words.drawNext(count?.next_players ?? 0);
	}
	const recount = soon(update, () => COUNT_DELAY_MS);
	field.input.addEventListener("input", recount);
	room.watchFor(() => [room.count, room.phase, room.rules, room.wins], recount);
	return stack(field.element, ways(room, words.drawNow, start), next);
}
