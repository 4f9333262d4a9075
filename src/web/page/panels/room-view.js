// Lays out the page of a member, and draws their eye to what concerns them.

import { drawPanel } from "../host/draw-panel.js";
import { proofCard } from "../proof/card.js";
import { seedWarning } from "../proof/seal.js";
import { roomBridge } from "../stage/bridge.js";
import { Show } from "../stage/show.js";
import { whenChanged } from "../state/watchable.js";
import { Beacon } from "../ui/beacon.js";
import { button } from "../ui/buttons.js";
import { h, stack, write } from "../ui/dom.js";
import { wantsMotion } from "../ui/time.js";
import { switchLanguage, words } from "../words/words.js";
import { chatPanel } from "./chat.js";
import { pastDraws } from "./history.js";
import { invitePanel } from "./invitation.js";
import { ownResults } from "./own-results.js";
import { peoplePanel } from "./people.js";
import { stageCard } from "./stage-card.js";
import { winnersPanel } from "./winners.js";

/** @import { Room } from "../state/room.js" */

/** How long a guest has to read a result before the next replaces it. The host sets the pace. */
const READING_MS = 1200;
const PROMPTS_FOR_A_TURN = ["rung", "word", "move"];

/** @param {Room} room @param {() => void} onLeave */
export function roomView(room, onLeave) {
	const mark = h("div", "stage-mark");
	const beacon = new Beacon(mark, "top");
	const show = new Show(room, {
		canScroll: true,
		readingMs: () => (room.isHost ? 0 : READING_MS),
		onTold({ results }) {
			const own = results.find(({ name }) => name === room.me);
			if (own) beacon.signal(`${words.ownResult(room.me)}: ${own.reward}`);
		},
	});
	const mine = ownResults(show, ({ id, reward }) =>
		beacon.signal(`${words.ownResult(room.me)}: #${id} ${reward}`),
	);
	const bridge = roomBridge(show).element;
	bridge.classList.add("card");

	room.on("prompt", ({ id }) => PROMPTS_FOR_A_TURN.includes(id) && beacon.signal(words.yourTurn));
	show.watch(
		whenChanged(
			() => [show.draw, room.activity.crossing],
			() => lookUp(room),
		),
	);

	const records = h("section", "card folds", winnersPanel(show), pastDraws(show), proofCard(show));
	return h(
		"main",
		"room",
		headerOf(room, onLeave),
		mark,
		stack(
			seedWarning(room),
			mine,
			waitingCard(show),
			stageCard(show),
			bridge,
			drawPanel(show),
			records,
		),
		stack(peoplePanel(room), chatPanel(room), h("section", "card folds", invitePanel(room))),
		beacon.element,
	);
}

/**
 * Goes to the stage when something begins there, unless the person is typing.
 * @param {Room} room
 */
function lookUp(room) {
	const isTyping = document.activeElement?.matches("input, textarea");
	if (room.connection.isReplaying || (isTyping && !room.isHost)) return;
	scrollTo({ top: 0, behavior: wantsMotion() ? "smooth" : "auto" });
}

/** @param {Room} room @param {() => void} onLeave */
function headerOf(room, onLeave) {
	const title = h("h1", { tabindex: -1 });
	const count = h("p", "count");
	room.watch(() => {
		write(title, room.name);
		write(count, words.people(room.count) + (room.isLocked ? ` · ${words.lockedTag}` : ""));
	});
	const language = button(words.otherLanguage, switchLanguage, "quiet");
	return h("header", {}, title, count, language, button(words.leave, onLeave, "quiet"));
}

/** @param {Show} show */
function waitingCard(show) {
	const { room } = show;
	const element = h("p", { class: "card waiting", role: "status" });
	show.watch(() => {
		element.hidden = room.isHost || show.draw !== undefined || show.crossing !== undefined;
		write(element, room.isPlayer ? words.waitingFor(room.host) : words.watchingOnly);
	});
	return element;
}
