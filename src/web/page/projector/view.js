// Lays out the projector: one scene at a time, with a list and the code for latecomers at its side.

import { sealLine, seedWarning } from "../proof/seal.js";
import { tallyText } from "../state/outcome.js";
import { whenChanged } from "../state/watchable.js";
import { h, write } from "../ui/dom.js";
import { words } from "../words/words.js";
import { bridgeScene } from "./bridge-scene.js";
import { door } from "./door.js";
import { Effects } from "./effects.js";
import { prizeGroups } from "./evening.js";
import { gathering, titleOf } from "./gathering.js";
import { abridged } from "./lists.js";
import { Podium } from "./podium.js";
import { Programme } from "./programme.js";
import { Sign } from "./sign.js";
import { KeptSwitch, toolbar } from "./tools.js";
import { hall } from "./words.js";

/** @import { Room } from "../state/room.js" */
/** @import { Lineup } from "./podium.js" */

/**
 * What the wall shows. At rest that follows from what the evening still holds.
 * @param {Programme} programme
 * @param {boolean} hasWins
 */
function sceneOf({ scene, upNext, envelopes }, hasWins) {
	if (scene !== "rest" && (scene !== "finale" || hasWins)) return scene;
	if (hasWins && upNext?.reward) return "next";
	if (envelopes) return "envelopes";
	if (!hasWins) return "gathering";
	return upNext ? "finale" : "winners";
}

/**
 * The list at the side: the results of the ladder beside it, or else the winners so far.
 * @param {Programme} programme
 * @param {string} scene
 * @returns {Lineup}
 */
function sideOf({ draws: { round }, wins }, scene) {
	const results = scene === "ladder" ? (round?.groups() ?? []) : [];
	if (results.length > 0) return { title: hall.results, groups: results, className: round?.kind };
	const isShown = !["gathering", "winners", "finale"].includes(scene);
	const earlier = wins.filter(({ id }) => scene !== "podium" || id !== round?.id);
	return { title: hall.soFar, groups: isShown ? prizeGroups(earlier) : [], className: "winners" };
}

/** What the evening still holds, where the scene does not say it. */
function outlookOf(/** @type {Programme} */ { upNext, envelopes, draws }, scene = "") {
	const isBetweenDraws =
		scene === "gathering" || (scene === "podium" && draws.round?.draw.isFinished);
	if (!isBetweenDraws) return "";
	if (upNext?.reward) {
		return `${hall.upNext} · ${tallyText({ reward: upNext.reward, count: upNext.left })}`;
	}
	return envelopes ? hall.envelopes(envelopes.opened, envelopes.count) : "";
}

/** @param {Programme} programme @param {string} scene @returns {import("./sign.js").Wording} */
function noticeOf({ upNext, envelopes }, scene) {
	if (scene === "next" && upNext?.reward) {
		return { above: hall.upNext, text: upNext.reward, below: hall.winnerCount(upNext.left) };
	}
	if (scene !== "envelopes" || !envelopes) return { text: "" };
	const { kind, opened, count } = envelopes;
	const text = hall.envelopes(opened, count);
	return {
		above: hall.kinds[kind],
		text,
		below: opened < count ? hall.openYours : "",
		tone: "sealed",
	};
}

/** @param {Room} room */
export function projectorView(room) {
	const effects = new Effects();
	const programme = new Programme(room, effects);
	const { draws } = programme;
	const wantsWinners = new KeptSwitch("winners", hall.winnersSwitch, render);
	const notice = new Sign("poster notice", 6);
	const evening = new Podium("evening", 2.6);
	const side = new Podium("beside", 1.25);
	const entrance = door(room);
	const title = h("h1");
	const count = h("p", "count");
	const outlook = h("p", "outlook");
	const rules = h("p", "fine");
	const smallPrint = h("div", "fine", seedWarning(room), effects.hint, rules, sealLine(room));
	const main = h(
		"main",
		{ hidden: "" },
		h("header", {}, title, count, toolbar([wantsWinners, effects.switch])),
		gathering(room),
		programme.poster.element,
		notice.element,
		draws.scene.element,
		draws.podium.element,
		evening.element,
		bridgeScene(programme),
		outlook,
		h("aside", "side", side.element, entrance.element),
		h("footer", {}, entrance.address, smallPrint),
		effects.confetti,
	);

	const fillLists = whenChanged(
		() => [main.dataset.scene, room.wins, draws.untold.size, draws.round?.outcome.rewards.size],
		() => {
			const { scene = "" } = main.dataset;
			const beside = sideOf(programme, scene);
			main.classList.toggle("has-list", beside.groups.length > 0);
			side.show({ ...beside, groups: beside.groups.map(abridged) });
			const groups = ["winners", "finale"].includes(scene) ? prizeGroups(programme.wins) : [];
			const heading = scene === "finale" ? hall.allWinners : hall.soFar;
			evening.show({ title: heading, groups });
		},
	);

	function render() {
		const hasWins = programme.wins.some(({ forfeited }) => !forfeited);
		const scene = wantsWinners.isOn && hasWins ? "finale" : sceneOf(programme, hasWins);
		main.hidden = !room.name;
		main.dataset.scene = scene;
		main.classList.toggle("is-closed", room.isShut);
		wantsWinners.element.hidden = !hasWins;
		write(title, titleOf(room));
		write(count, words.people(room.count));
		write(outlook, outlookOf(programme, scene));
		write(rules, ["poster", "ladder", "podium"].includes(scene) ? (draws.round?.rules ?? "") : "");
		notice.say(noticeOf(programme, scene));
		fillLists();
	}

	room.watch(render);
	programme.watch(render);
	for (const type of /** @type {const} */ (["round", "bridge_started", "sealed"])) {
		room.on(type, () => programme.whenLive(() => wantsWinners.set(false)));
	}
	return main;
}
