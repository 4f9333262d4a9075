// Lays out the page of a member by what comes next, and draws their eye to what concerns them.

import { proofCard } from "../proof/card.js";
import { seedWarning } from "../proof/seal.js";
import { roomBridge } from "../stage/bridge.js";
import { Show } from "../stage/show.js";
import { Beacon } from "../ui/beacon.js";
import { button } from "../ui/buttons.js";
import { h, row, stack, write } from "../ui/dom.js";
import { wantsMotion } from "../ui/time.js";
import { rewardText, switchLanguage, words } from "../words/words.js";
import { chatPanel } from "./chat.js";
import { pastDraws } from "./history.js";
import { HostPlaces } from "./host-places.js";
import { invitePanel } from "./invitation.js";
import { nameQuestion } from "./near-names.js";
import { ownName } from "./own-name.js";
import { ownResults } from "./own-results.js";
import { peoplePanel } from "./people.js";
import { secretPlace } from "./secret-place.js";
import { stageCard } from "./stage-card.js";
import { restartCard, standInCard, upNextLine, waitingCard } from "./status.js";
import { winnersPanel } from "./winners.js";

/** @import { Restart } from "../state/restart.js" */
/** @import { Room } from "../state/room.js" */

/** How long a guest has to read a result before the next replaces it. The host sets the pace. */
const READING_MS = 1200;
const PROMPTS_FOR_A_TURN = ["rung", "word", "move"];

/** @param {Room} room @param {Restart} restart @param {() => void} onLeave */
export function roomView(room, restart, onLeave) {
	const mark = h("div", "stage-mark");
	const beacon = new Beacon(mark, "top");
	/** @param {{id?: number, kind?: string, reward: string}} result @param {boolean} isWin */
	function signalResult({ id, kind, reward }, isWin) {
		const number = id ? `#${id} ` : "";
		const label = kind === "ring" ? words.givesTo : words.ownResult;
		beacon.signal(`${number}${label(room.me)}: ${rewardText(reward)}`, isWin ? "win" : "");
	}
	/** @type {Show} */
	const show = new Show(room, {
		readingMs: () => (room.isHost ? 0 : READING_MS),
		onTold({ results, blanks }) {
			const own = results.find(({ name }) => name === room.me);
			const { id, kind } = show.draw ?? {};
			if (own) signalResult({ id, kind, reward: own.reward }, !blanks.includes(own.reward));
		},
	});
	const places = new HostPlaces(show);
	const me = ownName(room);
	const invitation = invitePanel(room);
	const chat = chatPanel(room);

	room.on(
		"prompt",
		({ id }) => PROMPTS_FOR_A_TURN.includes(id) && beacon.signal(words.yourTurn, "turn"),
	);
	room.watch(() => isMyTurn(room) || beacon.withdraw("turn"));
	room.on("undone", ({ ids }) => ids.length > 0 && beacon.withdraw("win"));
	room.on("sealed", () => beacon.withdraw("win"));
	show.watchFor(
		() => [show.draw, room.activity.crossing, room.activity.secret],
		() => lookUp(room),
	);

	const now = stack(
		me.panel,
		nameQuestion(room),
		restartCard(room, restart),
		standInCard(room),
		seedWarning(room),
		invitation.first,
		ownResults(show, (result) => signalResult(result, true)),
		waitingCard(show),
		stageCard(show, places.opening),
		roomBridge(show),
		secretPlace(room),
		upNextLine(show),
		places.drawing,
	);
	const folds = [
		peoplePanel(room, places),
		places.list,
		chat.element,
		winnersPanel(show),
		pastDraws(show),
		proofCard(show),
		invitation.later,
		places.settings,
	];
	const ways = row(
		button(words.otherLanguage, switchLanguage, "quiet"),
		button(words.leave, onLeave, "quiet"),
	);
	const rest = stack(h("section", "card folds", ...folds), h("footer", {}, ways));
	return h("main", "room", headerOf(room, me.button), mark, now, rest, beacon.element, chat.beacon);
}

/** @param {Room} room */
function isMyTurn({ me, activity: { draw, crossing } }) {
	if (crossing) return crossing.isTurnOf(me);
	return draw?.wordFrom === me || draw?.takesRungFrom(me);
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

/** @param {Room} room @param {HTMLElement} name */
function headerOf(room, name) {
	const title = h("h1", { tabindex: -1 });
	const count = h("p", "count");
	room.watch(() => {
		const lock = room.isListOnly ? words.listOnlyTag : room.isLocked && words.lockedTag;
		write(title, room.rules.title || room.name);
		write(count, [words.people(room.count), lock].filter(Boolean).join(" · "));
	});
	return h("header", {}, h("div", "place", title, count), name);
}
