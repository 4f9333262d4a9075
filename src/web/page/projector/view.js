// Lays out the projector: the invitation while people gather, and then one scene at a time, with the
// evening's winners and a small code for latecomers at its side.

import { Invitation } from "../panels/invitation.js";
import { sealLine, seedWarning } from "../proof/seal.js";
import { roomBridge } from "../stage/bridge.js";
import { drawNotes, openLadder } from "../stage/open-ladder.js";
import { Show } from "../stage/show.js";
import { prizesOf } from "../state/ledger.js";
import { winnersOf } from "../state/outcome.js";
import { whenChanged } from "../state/watchable.js";
import { Switch, button } from "../ui/buttons.js";
import { h, onResize, write } from "../ui/dom.js";
import { switchLanguage, words } from "../words/words.js";
import { Effects } from "./effects.js";
import { gathering } from "./gathering.js";
import { PAGE_MS, Pages, shrinkToFit } from "./pages.js";

/** @import { Group, Win } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */

/** How long a hall gets to read a result, and at most to read the pages of one. */
const READING_MS = 2500;
const LONGEST_READING_MS = 60_000;
/** When a draw with more winners than this is over, their list takes the ladder's place. */
const MOST_BESIDE_LADDER = 5;
const SMALLEST_TEXT = 0.35;

/**
 * The prizes that stand, latest first.
 * @param {Win[]} wins
 * @returns {Group[]}
 */
function groupsOf(wins) {
	const prizes = prizesOf(wins.filter(({ forfeited }) => !forfeited));
	return prizes
		.sort((a, b) => b.id - a.id)
		.map(({ reward, wins }) => ({
			reward,
			names: wins.map(({ name }) => name),
			count: wins.length,
		}));
}

/** @param {Show} show @param {boolean} wantsWinners */
function sceneOf({ draw, crossing, finishedId, stage }, wantsWinners) {
	if (wantsWinners) return "winners";
	if (crossing) return "bridge";
	if (!draw) return "gathering";
	if (!finishedId) return "ladder";
	const prizes = stage.outcome.groups().filter(({ isBlank }) => !isBlank);
	return prizes.reduce((sum, { count }) => sum + count, 0) > MOST_BESIDE_LADDER ? "list" : "ladder";
}

/** @param {Room} room @param {Node[]} tools */
function headerOf(room, tools) {
	const title = h("h1");
	const count = h("p", "count");
	room.watch(() => {
		write(title, room.name);
		write(count, words.people(room.count));
	});
	const language = button(words.otherLanguage, switchLanguage);
	return h("header", {}, title, count, h("nav", {}, ...tools, language));
}

/** @param {Room} room */
export function projectorView(room) {
	const effects = new Effects();
	const list = new Pages("whole");
	const side = new Pages("beside");
	const show = new Show(room, {
		canScroll: false,
		readingMs: () =>
			list.count > 1 ? Math.min(list.count * PAGE_MS, LONGEST_READING_MS) : READING_MS,
		onRun: () => effects.startDrumroll(),
		onTold: (reveal) =>
			effects.endDrumroll(winnersOf(reveal).length > 0 || reveal.counts !== undefined),
	});
	const { stage } = show;
	const people = gathering(room);
	const invitation = new Invitation(room);
	const winners = new Switch(words.winners, showWinners);
	const bridge = roomBridge(show);
	const main = h(
		"main",
		{ hidden: "" },
		headerOf(room, [winners.element, effects.switch.element]),
		people.element,
		h("section", "stage", stage.headline.element, drawNotes(show), stage.frame, list.element),
		bridge.element,
		side.element,
		invitation.element,
		h("footer", {}, seedWarning(room), sealLine(room)),
		effects.confetti,
	);
	/** The ledger as far as the stage has told it. @type {Win[]} */
	let wins = [];
	let toldId = 0;

	/** @param {boolean} isOn */
	function showWinners(isOn) {
		winners.show(isOn);
		render();
	}

	function fit() {
		people.fit();
		const boxes = [stage.headline.element, bridge.headline.element, invitation.element];
		for (const box of boxes) shrinkToFit(box, SMALLEST_TEXT);
	}

	function fillLists() {
		const scene = sceneOf(show, winners.isOn);
		const results = stage.outcome.groups();
		main.dataset.scene = scene;
		if (scene === "winners") list.show(words.tonightsWinners, groupsOf(wins));
		else list.show("", scene === "list" ? results : []);

		// Beside a ladder its own results come first, unless the ledger begins with them.
		const isInLedger = wins.some(({ id }) => id === show.finishedId);
		const needsResults = scene === "ladder" && results.length > 0 && !isInLedger;
		const hasEarlierWins = wins.some(({ id }) => id !== show.finishedId);
		if (scene !== "winners" && hasEarlierWins && !needsResults)
			side.show(words.tonightsWinners, groupsOf(wins));
		else side.show("", scene === "ladder" ? results : []);
	}

	const noteWins = whenChanged(
		() => [room.wins, toldId, show.isBusy],
		() => {
			const told = room.wins.filter(({ id }) => !show.isBusy || id <= toldId);
			if (JSON.stringify(told) !== JSON.stringify(wins)) wins = told;
		},
	);
	const updateLists = whenChanged(
		() => [stage.edition, show.finishedId, show.crossing, winners.isOn, wins],
		fillLists,
	);

	function render() {
		main.hidden = false;
		toldId = show.finishedId || toldId;
		noteWins();
		winners.element.hidden = wins.length === 0 && !winners.isOn;
		updateLists();
	}

	show.watch(render);
	openLadder(show, false);
	show.watch(fit);
	room.on("welcome", () => invitation.load().then(fit));
	room.on("round", () => showWinners(false));
	room.on("bridge_started", () => showWinners(false));
	room.on("bridge_result", ({ success }) => effects.endDrumroll(success));
	onResize(main, fit);
	return main;
}
