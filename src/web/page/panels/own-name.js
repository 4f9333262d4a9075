// A member's own name, which is always in sight. Behind it they correct it, or take the room over.

import { fetchInvitation } from "../connection/http.js";
import { button } from "../ui/buttons.js";
import { fill, fold, h, set, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/words.js";
import { nearNames } from "./near-names.js";

/** @param {import("../state/room.js").Room} room */
export function ownName(room) {
	const name = new Field(words.correctName, { enterkeyhint: "done" });
	const choices = stack();
	const key = new Field(words.hostKey, { type: "password" });
	const keyFold = fold(words.haveHostKey, key.element);
	const panel = h("section", "card", name.element, choices, keyFold);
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
		keyFold.hidden = room.isHost || (await fetchInvitation(room.name))?.host_key === false;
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
		const near = (reply.error ?? reply.not_listed)?.near ?? [];
		offer(near);
		if (!reply.error && near.length === 0) toggle(false);
		return reply;
	}

	name.action(words.change, () => rename(name.text || room.me), "primary");
	key.sender(words.ok, async (text) => {
		const reply = await room.connection.ask(`/claim ${text}`);
		if (!reply.error) toggle(false);
		return reply;
	});
	room.on("notice", ({ id, near = [] }) => {
		if (id !== "now_listed_hint") return;
		toggle(true);
		offer(near);
	});
	room.watch(() => {
		write(opener, room.me);
		set(opener, { "aria-label": words.youAre(room.me) });
	});
	toggle(false);
	return { button: opener, panel };
}
