// How others get into a room: the QR code, its address, and the lines for a terminal.

import { pathOf } from "../connection/address.js";
import { fetchInvitation } from "../connection/http.js";
import { whenChanged } from "../state/watchable.js";
import { button } from "../ui/buttons.js";
import { fill, fold, h, row } from "../ui/dom.js";
import { copy } from "../ui/keep.js";
import { words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

export class Invitation {
	url = "";
	#room;
	#code = h("img", { class: "qr", alt: words.qrCode });
	#address = h("p", "address");
	#terminal = h("p", "terminal");

	/** @param {Room} room */
	constructor(room) {
		this.#room = room;
		const locked = h("p", "qr locked", words.locked);
		const lines = h("div", "lines", this.#address, this.#terminal);
		this.element = h("div", "invitation", this.#code, locked, lines);
		room.watch(() => {
			// The code and the lines would only lead to a refusal.
			const isShut = room.isLocked && !room.isListOnly;
			this.#code.hidden = lines.hidden = isShut;
			locked.hidden = !isShut;
		});
	}

	async load() {
		const path = pathOf(this.#room.name);
		this.#code.src = `${path}/qr.svg`;
		const {
			url = location.origin + path,
			nc = "",
			join = "",
		} = (await fetchInvitation(this.#room.name)) ?? {};
		this.url = url;
		// A narrow line breaks between these parts, not in the middle of a number.
		const parts = decodeURI(url).split(/(?=:\d|\/r\/)/);
		fill(
			this.#address,
			parts.map((part) => h("span", {}, part)),
		);
		fill(this.#terminal, [h("code", {}, nc), " ", h("code", {}, join)]);
	}
}

/**
 * For a host who finds the room empty it comes first, until something is drawn or a list is added.
 * Otherwise it is folded away, so a hall of guests does not fetch it.
 * @param {Room} room
 */
export function invitePanel(room) {
	const invitation = new Invitation(room);
	const projector = h("a", { class: "button", target: "_blank" }, words.projector);
	const copyLink = button(words.copyLink, () => copy(invitation.url));
	const element = fold(words.invite, invitation.element, row(copyLink, projector));

	async function refresh() {
		if (!element.open) return;
		const path = `${pathOf(room.name)}/screen`;
		projector.href = path;
		invitation.load();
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

	const update = whenChanged(() => [isFirst], place);
	element.addEventListener("toggle", refresh);
	room.on("welcome", refresh);
	room.watchFor(() => [room.isHost], refresh);
	room.watch(() => {
		const { draw, crossing, secret } = room.activity;
		const hasBegun = draw || crossing || secret || room.members?.some(({ added }) => added);
		// It stays as the first guests come in, since others are still scanning it.
		const isEmpty = room.members ? room.members.length <= 1 : room.count <= 1;
		isFirst = room.isHost && !hasBegun && (isFirst || isEmpty);
		update();
	});
	return { first, later };
}
