// The panel that invites others and a projector.

import { pathOf } from "../connection/address.js";
import { button } from "../ui/buttons.js";
import { fold, h, row } from "../ui/dom.js";
import { copy } from "../ui/keep.js";
import { WayIn } from "../ui/way-in.js";
import { words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

/** @param {Room} room @param {WayIn} wayIn */
function wayInView(room, { code, address, terminal }) {
	const locked = h("p", "qr locked", words.locked);
	const lines = h("div", {}, address, terminal);
	room.watch(() => {
		code.hidden = lines.hidden = room.isShut;
		locked.hidden = !room.isShut;
	});
	return h("div", "invitation", code, locked, lines);
}

/**
 * For a host who finds the room empty it comes first, until something is drawn or a list is added.
 * Otherwise it is folded away, so a hall of guests does not fetch it.
 * @param {Room} room
 */
export function invitePanel(room) {
	const wayIn = new WayIn(/(^\w+:\/\/)|(?=:\d|\/r\/)/);
	const projector = h("a", { class: "button", target: "_blank" }, words.projector);
	const copyLink = button(words.copyLink, () => copy(wayIn.url));
	const element = fold(words.invite, wayInView(room, wayIn), row(copyLink, projector));

	async function refresh() {
		if (!element.open) return;
		const path = `${pathOf(room.name)}/screen`;
		projector.href = path;
		wayIn.load(room.name);
		// With the code, the host's projector gets in through the lock.
		const { screen_code } = room.isHost ? await room.connection.ask("/screen") : {};
		if (screen_code) projector.href = `${path}#${screen_code.code}`;
	}

	const first = h("section", { class: "card folds first", hidden: "" });
	const later = h("div", {}, element);
	let isFirst = false;

	function place() {
		element.open = isFirst;
		first.hidden = !isFirst;
		(isFirst ? first : later).append(element);
	}

	element.addEventListener("toggle", refresh);
	room.on("welcome", refresh);
	room.watchFor(() => [room.isHost], refresh);
	room.watch(() => {
		const { draw, crossing, secret } = room.activity;
		const hasBegun = draw || crossing || secret || room.members?.some(({ added }) => added);
		// It stays as the first guests come in, since others are still scanning it.
		const isEmpty = room.members ? room.members.length <= 1 : room.count <= 1;
		isFirst = room.isHost && !hasBegun && (isFirst || isEmpty);
	});
	room.watchFor(() => [isFirst], place);
	return { first, later };
}
