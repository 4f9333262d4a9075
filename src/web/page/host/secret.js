// Looks after a secret draw until it is revealed.

import { quoted } from "../connection/lines.js";
import { EnvelopeView } from "../panels/envelope-view.js";
import { button } from "../ui/buttons.js";
import { run, runIfSure } from "../ui/commands.js";
import { fill, fold, h, hint, row, set, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { soon } from "../ui/time.js";
import { words } from "../words/host.js";

/** @import { Room } from "../state/room.js" */
/** @import { Undo } from "./undo.js" */

const REFRESH_DELAY_MS = 300;
const MOST_SHOWN = 100;

/** What the host may do about one envelope. */
class EnvelopeActions {
	element = h("div", "stack chosen");
	#room;
	#undo;
	#onDone;
	#view = new EnvelopeView(() => this.#onDone());

	/** @param {Room} room @param {Undo} undo @param {() => void} onDone */
	constructor(room, undo, onDone) {
		this.#undo = undo;
		this.#room = room;
		this.#onDone = onDone;
	}

	/** @param {string} name Empty for nobody. @param {boolean} isOpened */
	show(name, isOpened) {
		const { members, activity, me } = this.#room;
		if (this.#view.isOpen) return;
		/**
		 * @param {string} question
		 * @param {string} command
		 * @param {string} change What can then be undone.
		 */
		const act = async (question, command, change = "") => {
			if (!confirm(question)) return;
			const { error } = await report(this.#undo.send(`${command} ${quoted(name)}`, change));
			if (!error) this.#onDone();
		};
		const hasSeat = members?.some((member) => member.name === name && !member.added);
		const handing = [
			hint(words.handPhoneTo(name)),
			button(words.openAs(name), () => this.#openFor(name), "primary"),
		];
		const reseal = button(words.reseal, () => act(words.confirmReseal(name), "/free"));
		const remove = button(
			words.leaveRing,
			() => act(words.confirmLeaveRing(name), "/kick", words.removalOf(name)),
			"danger",
		);
		// Whoever is passed the device should not find the host's own envelope under their thumb.
		this.element
			.closest(".secret")
			?.classList.toggle("passed-on", name !== "" && !isOpened && !hasSeat);
		reseal.hidden = !isOpened;
		remove.hidden = activity.secret?.kind !== "ring" || name === me;
		fill(
			this.element,
			name ? [h("b", {}, name), ...(isOpened || hasSeat ? [] : handing), row(reseal, remove)] : [],
		);
	}

	/** Its code is shown but not kept, since this device is not its owner's. @param {string} name */
	async #openFor(name) {
		const { envelope } = await run(this.#room, `/envelope for ${name}`);
		if (!envelope) return;
		fill(this.element, [this.#view.element]);
		this.#view.show(envelope);
		this.element.scrollIntoView({ block: "nearest" });
	}
}

/**
 * Who has opened their envelope, the way to pass one phone round, and the end.
 * @param {Room} room
 * @param {Undo} undo
 */
export function secretControls(room, undo) {
	const { connection, activity } = room;
	let envelopes = { opened: /** @type {string[]} */ ([]), waiting: /** @type {string[]} */ ([]) };
	let chosen = "";
	const list = h("ul", "chips people");
	const actions = new EnvelopeActions(room, undo, () => choose(""));
	const search = new Field(words.findName, { type: "search" });
	const everyone = fold("", hint(words.envelopesHint), search.element, list, actions.element);

	/** @param {string} name */
	function choose(name) {
		EnvelopeView.closeAll();
		chosen = name;
		render();
		if (name) actions.element.scrollIntoView({ block: "nearest" });
	}

	function render() {
		const { opened, waiting } = envelopes;
		const count = opened.length + waiting.length;
		/** @param {string[]} names @param {string} title */
		const group = (names, title) => {
			const found = names.filter((name) => name.toLowerCase().includes(search.text.toLowerCase()));
			const chips = found.slice(0, MOST_SHOWN).map((name) => {
				const chip = button(name, () => choose(name === chosen ? "" : name), "chip");
				return h("li", {}, set(chip, { "aria-expanded": name === chosen }));
			});
			return chips.length > 0 ? [h("li", "hint divider", title), ...chips] : [];
		};
		search.element.hidden = count <= MOST_SHOWN;
		write(everyone.children[0], words.envelopesOpened(opened.length, count));
		fill(list, [...group(waiting, words.unopened), ...group(opened, words.opened)]);
		actions.show(chosen, opened.includes(chosen));
	}

	const refresh = soon(
		() => room.isHost && activity.secret && connection.ask("/secret"),
		() => REFRESH_DELAY_MS,
	);
	search.input.addEventListener("input", render);
	room.on("envelopes", (event) => {
		envelopes = event;
		render();
	});
	room.on("notice", ({ id }) => id === "envelopes_hint" && refresh());
	room.watchFor(
		() => [activity.secret?.id],
		() => choose(""),
	);
	room.watchFor(() => [activity.secret, room.isHost, room.members], refresh);

	const reveal = () => runIfSure(room, words.confirmReveal, "/reveal");
	const makeVoid = () => runIfSure(room, words.confirmVoidSecret, `/undo ${activity.secret?.id}`);
	const endings = h(
		"div",
		"row hosts-own",
		button(words.revealSecret, reveal),
		button(words.makeVoid, makeVoid, "danger"),
	);
	return stack(everyone, endings);
}
