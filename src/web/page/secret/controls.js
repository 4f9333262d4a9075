// The host looks after a secret draw until it is revealed.

import { quoted } from "../connection/lines.js";
import { button } from "../ui/buttons.js";
import { run, runIfSure } from "../ui/commands.js";
import { fill, fold, h, hint, row, set, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/secret.js";
import { invitationList } from "./invitations.js";
import { Passing } from "./passing.js";

/** @import { Room } from "../state/room.js" */
/** @import { Envelopes } from "./envelopes.js" */

const MOST_SHOWN = 100;

/** Who has opened their envelope, and what can be done about each. @param {Room} room @param {Envelopes} envelopes */
function progress(room, envelopes) {
	let chosen = "";
	const list = h("ul", "chips people");
	const actions = h("div", "stack chosen");
	const search = new Field(words.findName, { type: "search" });
	const remarks = hint();
	const element = fold("", search.element, list, actions, remarks);

	/** @param {string} name */
	function choose(name) {
		chosen = name;
		render();
		if (name) actions.scrollIntoView({ block: "nearest" });
	}

	/** @param {boolean} isOpened */
	function actionsFor(isOpened) {
		/** @param {string} question @param {string} command */
		const act = async (question, command) => {
			if (confirm(question) && !(await run(room, `${command} ${quoted(chosen)}`)).error) choose("");
		};
		const reseal = button(words.reseal, () => act(words.confirmReseal(chosen), "/free"));
		const remove = button(
			words.leaveRing,
			() => act(words.confirmLeaveRing(chosen), "/kick"),
			"danger",
		);
		reseal.hidden = !isOpened;
		remove.hidden = envelopes.listing?.kind !== "ring";
		return reseal.hidden && remove.hidden ? [] : [h("b", {}, chosen), row(reseal, remove)];
	}

	/** @param {string} name */
	function chip(name) {
		if (!room.isInCharge || name === room.me) return h("li", "chip", name);
		const chip = button(name, () => choose(name === chosen ? "" : name), "chip");
		return h("li", {}, set(chip, { "aria-expanded": name === chosen }));
	}

	function render() {
		const { opened = [], waiting = [], removed = [], reopened = [] } = envelopes.listing ?? {};
		const everyone = [...opened, ...waiting];
		/** @param {string[]} names @param {string} title */
		const group = (names, title) => {
			const found = names.filter((name) => name.toLowerCase().includes(search.text.toLowerCase()));
			const chips = found.slice(0, MOST_SHOWN).map(chip);
			return chips.length > 0 ? [h("li", "hint divider", title), ...chips] : [];
		};
		element.hidden = everyone.length === 0;
		search.element.hidden = everyone.length <= MOST_SHOWN;
		write(element.children[0], words.envelopesOpened(opened.length, everyone.length));
		fill(list, [...group(waiting, words.unopened), ...group(opened, words.opened)]);
		fill(actions, everyone.includes(chosen) ? actionsFor(opened.includes(chosen)) : []);
		const told = [
			removed.length > 0 && words.removed(removed.join(", ")),
			reopened.length > 0 && words.reopened(reopened.join(", ")),
		];
		write(remarks, told.filter(Boolean).join("\n"));
		remarks.hidden = remarks.textContent === "";
	}

	search.input.addEventListener("input", render);
	room.watchFor(() => [JSON.stringify(envelopes.listing ?? {}), room.isInCharge], render);
	return element;
}

/** @param {Room} room @param {Envelopes} envelopes @param {import("./links.js").Links} links */
export function secretControls(room, envelopes, links) {
	const { activity } = room;
	const passing = new Passing(room, envelopes);
	const pass = button(words.passRound, () => passing.begin());
	const reveal = () => runIfSure(room, words.confirmReveal, "/reveal");
	const makeVoid = () => runIfSure(room, words.confirmVoidSecret, `/undo ${activity.secret?.id}`);
	const endings = row(
		button(words.revealSecret, reveal),
		button(words.makeVoid, makeVoid, "danger"),
	);
	const folds = h(
		"div",
		"folds",
		invitationList(room, envelopes, links),
		progress(room, envelopes),
	);
	const element = stack(pass, folds, endings);
	room.watch(() => {
		element.hidden = !room.isHost;
		endings.hidden = !room.isInChargeOf(activity.secret?.id ?? 0);
		pass.hidden = endings.hidden || passing.players.length === 0;
	});
	return element;
}
