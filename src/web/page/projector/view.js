// Lays out the projector: one scene at a time, with a list and the code for latecomers at its side.

import { sealLine, seedWarning } from "../proof/seal.js";
import { whenChanged } from "../state/watchable.js";
import { h, write } from "../ui/dom.js";
import { words } from "../words/words.js";
import { bridgeScene } from "./bridge-scene.js";
import { door } from "./door.js";
import { Effects } from "./effects.js";
import { prizeGroups } from "./evening.js";
import { Gallery } from "./gallery.js";
import { gathering, titleOf } from "./gathering.js";
import { layoutOf, outlookOf, posterOf, sideOf } from "./layout.js";
import { abridged } from "./lists.js";
import { Podium } from "./podium.js";
import { Programme } from "./programme.js";
import { Sign } from "./sign.js";
import { KeptSwitch, toolbar } from "./tools.js";
import { hall } from "./words.js";

/** @import { Room } from "../state/room.js" */
/** @import { Card } from "./lists.js" */

/** @param {HTMLImageElement} image @param {string} source */
function showPicture(image, source) {
	image.hidden = !source;
	if (source && image.getAttribute("src") !== source) image.src = source;
}

/** @param {Room} room */
export function projectorView(room) {
	const effects = new Effects();
	const gallery = new Gallery(room);
	const programme = new Programme(room, effects);
	const { draws, sequence, winners, wantsWinners } = programme;
	const wantsGroups = new KeptSwitch("groups", hall.groupsSwitch, render);
	const poster = new Sign("poster", 6);
	const side = new Podium("beside", 1.25);
	const entrance = door(room);
	const backdrop = h("img", { class: "backdrop", alt: "" });
	const logo = h("img", { class: "logo", alt: "" });
	const title = h("h1");
	const count = h("p", "count");
	const outlook = h("p", "outlook");
	const rules = h("p", "fine");
	const seal = sealLine(room);
	const main = h(
		"main",
		{ hidden: "" },
		backdrop,
		h("header", {}, logo, title, count, toolbar([wantsWinners, wantsGroups, effects.switch])),
		gathering(room),
		poster.element,
		draws.stage.element,
		draws.podium.element,
		winners.element,
		bridgeScene(programme),
		outlook,
		h("aside", "side", side.element, entrance.element),
		h(
			"footer",
			{},
			entrance.address,
			h("div", "fine", seedWarning(room), effects.hint, rules, seal),
		),
		effects.confetti,
	);

	/** Gives prizes their pictures, and winners their groups. @param {Card[]} cards */
	function adorned(cards) {
		const wins = wantsGroups.isOn ? programme.wins : [];
		const groupOf = new Map(wins.map(({ name, group }) => [name, group ?? ""]));
		return cards.map((card) => ({
			...card,
			picture: gallery.of(card.reward),
			captions: card.names.map((name) => (card.isBlank ? "" : (groupOf.get(name) ?? ""))),
		}));
	}

	function fillLists() {
		const { scene: layout = "" } = main.dataset;
		const { round, rewards, entersInTurn } = sequence.scene.parts;
		const evening = prizeGroups(programme.wins);
		const lineup = sequence.scene.name === "podium" ? round?.lineup(rewards) : undefined;
		const drawn = round?.givesPrizes ? [...round.prizes, ...(lineup?.groups ?? [])] : [];
		const prizes = [programme.upNext, room.upNext, ...drawn, ...evening];
		gallery.want(prizes.flatMap((prize) => prize?.reward ?? []));

		const beside = sideOf(programme, layout);
		main.classList.toggle("has-list", beside.groups.length > 0);
		side.show({ ...beside, groups: beside.groups.map(abridged) });
		if (lineup) {
			const groups = round?.givesPrizes ? adorned(lineup.groups) : lineup.groups;
			draws.podium.show({ ...lineup, groups }, entersInTurn);
		}
		const groups = ["winners", "finale"].includes(layout) ? adorned(evening) : [];
		winners.show({ title: layout === "finale" ? hall.allWinners : hall.soFar, groups });
	}

	const keepListsFilled = whenChanged(() => {
		const { scene } = sequence;
		const results = [room.wins, draws.untold.size, scene.parts.round?.outcome.rewards.size];
		const prizes = [programme.upNext, room.upNext, gallery.version];
		return [main.dataset.scene, scene, wantsGroups.isOn, ...results, ...prizes];
	}, fillLists);

	function render() {
		const wins = programme.wins.filter(({ forfeited }) => !forfeited);
		const layout = layoutOf(programme, wins.length > 0);
		const { round } = sequence.scene.parts;
		main.hidden = !room.name;
		main.dataset.scene = layout;
		main.classList.toggle("is-closed", room.isShut);
		main.classList.toggle("has-backdrop", gallery.background !== "");
		showPicture(backdrop, gallery.background);
		showPicture(logo, gallery.logo);
		wantsWinners.element.hidden = wins.length === 0;
		wantsGroups.element.hidden = ![...wins, ...(room.members ?? [])].some(({ group }) => group);
		const isRevealing = layout === "ladder" && round?.draw.picture !== undefined;
		seal.hidden = isRevealing || ["podium", "winners", "finale"].includes(layout);
		write(title, titleOf(room));
		write(count, words.people(room.count));
		write(outlook, outlookOf(programme, layout));
		write(rules, ["poster", "ladder", "podium"].includes(layout) ? (round?.rules ?? "") : "");
		const wording = posterOf(programme, layout);
		poster.say(wording, wording.prize ? gallery.of(wording.prize) : "");
		keepListsFilled();
	}

	for (const source of [room, sequence, gallery]) source.watch(render);
	return main;
}
