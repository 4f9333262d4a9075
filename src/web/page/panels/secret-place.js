// The place of a secret draw, whose part of the page is loaded when the room first has one.

import { invitationInAddress } from "../connection/address.js";
import { hint, stack } from "../ui/dom.js";
import { loadLater } from "../ui/later.js";
import { words } from "../words/words.js";

/** @param {import("../state/room.js").Room} room */
export function secretPlace(room) {
	const over = hint(words.invitationIsOver);
	const place = stack();
	const element = stack(over, place);
	let isAskedFor = false;
	room.watch(async () => {
		const { secret } = room.activity;
		over.hidden = secret !== undefined || !invitationInAddress();
		element.hidden = !secret && over.hidden;
		if (!secret || isAskedFor) return;
		isAskedFor = true;
		const part = await loadLater(room.connection, () => import("../secret/card.js"), place);
		part?.install(room, place);
	});
	return element;
}
