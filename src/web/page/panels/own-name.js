// A member's own name, which is always in sight. Behind it they correct it, or take the room over.

import { fetchInvitation } from "../connection/http.js";
import { button } from "../ui/buttons.js";
import { fill, fold, h, set, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";
import { nearNames } from "./near-names.js";

/** @param {import("../state/room.js").Room} room */
export function ownName(room) {
	const name = new Field(words.correctName, { enterkeyhint: "done" });
	const choices = stack();
	const key = new Field(words.key, { type: "password" });
	const keyFold = fold(words.haveKey, key.element);
	const takeOver = button(words.takeOver, () => report(claim()));
	const panel = h("section", "card", name.element, choices, takeOver, keyFold);
	const opener = button("", () => toggle(panel.hidden), "chip mine own-name");

	/** @param {boolean} isOpen */
	async function toggle(isOpen) {
		panel.hidden = !isOpen;
		keyFold.hidden = true;
		set(opener, { "aria-expanded": isOpen });
		if (!isOpen) return;
		name.input.value = room.me;
		name.complain("");
		fill(choices);
		scrollTo(0, 0);
		if (room.isInCharge) return;
		keyFold.hidden =
			!room.ownership.owner && (await fetchInvitation(room.name))?.host_key === false;
	}

	/** @param {string[]} near */
	function offer(near) {
		fill(
			choices,
			nearNames(near, (listed) => name.report(rename(listed))),
		);
	}

	/** @param {string} wanted */
	async function rename(wanted) {
		const reply = wanted === room.me ? {} : await room.connection.ask(`/name ${wanted}`);
		offer(reply.error?.near ?? []);
		if (!reply.error) toggle(false);
		return reply;
	}

	/** @param {string} [typed] */
	async function claim(typed) {
		const reply = await room.ownership.claim(typed);
		if (!reply.error) toggle(false);
		return reply;
	}

	name.action(words.change, () => rename(name.text || room.me), "primary");
	key.sender(words.ok, (text) => claim(text.trim()));
	room.watch(() => {
		takeOver.hidden = !room.ownership.mayTakeOver;
		write(opener, room.me);
		set(opener, { "aria-label": words.youAre(room.me) });
	});
	toggle(false);
	return { button: opener, panel };
}
