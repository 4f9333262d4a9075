// The draws that have rewards. Each can be told at once, one by one, or on an open ladder.

import { quotedReward } from "../connection/lines.js";
import { button } from "../ui/buttons.js";
import { fill, fold, h, row, stack } from "../ui/dom.js";
import { Field, NumberField } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { soon } from "../ui/time.js";
import { words } from "../words/host.js";
import { nextPrize, prizeList } from "./prize-list.js";
import { RewardsField } from "./rewards-field.js";

/** @import { Reply } from "../connection/connection.js" */
/** @import { Room } from "../state/room.js" */
/** @import { RepeatRule } from "./repeat-rule.js" */
/** @typedef {(rewards: string) => Promise<Reply>} Way Starts a round with these rewards. */

const COUNT_DELAY_MS = 150;
/** A prize that needs no quotes. Only without them does the server ask which listed one is meant. */
const PLAIN_PRIZE = /^[\p{L}\p{N}][\p{L}\p{N} ().+&%-]*$/u;

/** @param {Room} room @param {string} rewards */
async function startStaged(room, rewards) {
	const { connection } = room;
	// Rewards that do not fit are refused before the room hears of a round.
	const { count, error } = await connection.askTyped(rewards, "/count");
	if (!count) return { error };
	if (count.players > 0 && count.rewards !== count.players) {
		const brief = words.wrongTally(count.rewards, count.players);
		return { error: { ...count, code: "reward_count", brief } };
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
		starter(label, (rewards) => room.connection.askTyped(rewards, "/draw"), "primary big"),
		row(
			starter(words.staged, (rewards) => startStaged(room, rewards)),
			starter(words.openLadder, (rewards) => room.connection.askTyped(rewards, "/open")),
		),
	);
}

/** @param {Room} room */
export function coffeeForm(room) {
	return ways(room, words.drawCoffee, (way) => report(way(`${words.coffee},${words.blank}*`)));
}

/** @param {Room} room @param {RepeatRule} rule */
export function prizeForm(room, rule) {
	const name = new Field(words.prizeName, { placeholder: words.defaultPrize, maxlength: 100 });
	const count = new NumberField(words.prizeCount, 1);
	// The narrow field has no room for a message, so both share the line under them.
	const fields = h("div", "pair", name.element, count.element, count.error);

	const offers = stack();
	name.input.addEventListener("input", () => fill(offers));

	/** @param {Way} way @param {boolean} isSure The prize is meant as it stands, listed or not. */
	async function start(way, isSure = false) {
		const text = name.text || words.defaultPrize;
		const mayAsk = !isSure && Boolean(room.upNext?.reward) && PLAIN_PRIZE.test(text);
		/** @param {string} prize */
		function drawAs(prize) {
			name.input.value = prize;
			return start(way, true);
		}
		/** @param {number} winners */
		async function send(winners) {
			const reply = await way(`${mayAsk ? text : quotedReward(text)}*${winners},${words.blank}*`);
			if (reply.error?.code !== "which_prize") return reply;
			const listed = (reply.error.prizes ?? []).map((it) =>
				button(it, () => drawAs(it), "primary"),
			);
			const extra = button(words.asExtra(text), () => drawAs(text));
			fill(offers, [h("b", { role: "alert" }, words.whichPrize), ...listed, extra]);
			return {};
		}
		fill(offers);
		// With nobody to draw among, the server says why.
		await count.report(count.within(1, rule.players || room.count || 1, send));
	}
	const typed = stack(fields, offers, ways(room, words.drawPrize, start));
	const withoutList = stack();
	const outOfTurn = fold(words.otherPrize);
	// With a list, its next prize is all that the host needs to see.
	function arrange() {
		outOfTurn.hidden = !room.upNext?.reward;
		(outOfTurn.hidden ? withoutList : outOfTurn).append(typed);
	}
	room.watchFor(() => [!room.upNext?.reward], arrange);
	return stack(nextPrize(room), withoutList, h("div", "folds", outOfTurn, prizeList(room)));
}

/** @param {Room} room */
export function customForm(room) {
	const { connection } = room;
	const field = new RewardsField(words.rewards, words.rewardsExample, words.blank);
	const tally = h("output", "hint", words.rewardsHint);
	field.row.after(tally);

	/** @param {Way} way */
	const start = (way) => field.report(field.submit(way));
	const next = button("", () => start((rewards) => connection.askTyped(rewards, "/next")));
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
