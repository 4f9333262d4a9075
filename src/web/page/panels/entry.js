// The first screen: a name, and for those who want them another room and the solo games.

import { LOBBY, roomInAddress } from "../connection/address.js";
import { button, card, fold, h } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { knownSeats } from "../connection/seats.js";
import { words } from "../words/words.js";

/** @import { Connection } from "../connection/connection.js" */
/** @import { Reply } from "../connection/events.js" */
/** @import { Game } from "../solo/solo.js" */

/**
 * @param {Connection} connection
 * @param {(room: string, name: string) => Promise<Reply>} enter
 * @param {(game: Game) => void} play
 */
export function entryView(connection, enter, play) {
	const name = new Field(words.yourName, { enterkeyhint: "go", placeholder: words.nameHint });
	const room = new Field(words.roomName, { value: roomInAddress() });
	const destination = h("p", "destination");
	const open = h("div", "chips");
	const rooms = fold(words.otherRoom, room.element, open);
	const chosenRoom = () => room.input.value.trim() || LOBBY;
	const showRoom = () => (destination.textContent = words.destination(chosenRoom()));

	name.input.value = knownSeats(chosenRoom())[0]?.name ?? "";
	name.action(
		words.enter,
		async (typed) => {
			let reply = await enter(chosenRoom(), typed);
			// A connection that died while the name was being typed shows it only now.
			if (reply.error?.code === "unsent") reply = await enter(chosenRoom(), typed);
			if (reply.error?.code !== "bad_room_name") return reply;
			rooms.open = true;
			room.complain(reply.error.text);
			return {};
		},
		"primary",
	);
	room.input.addEventListener("input", showRoom);
	room.element.addEventListener("submit", () => name.input.focus());
	rooms.addEventListener("toggle", async () => {
		if (!rooms.open) return;
		await connection.ready();
		const listings = (await connection.ask("/rooms")).rooms?.rooms ?? [];
		const choices = listings.map((listing) => {
			const choose = () => {
				room.input.value = listing.room;
				showRoom();
				name.input.focus();
			};
			return button(`${listing.room} · ${words.people(listing.count)}`, choose, "chip");
		});
		open.replaceChildren(...choices);
	});
	showRoom();

	const games = /** @type {Game[]} */ (Object.keys(words.games));
	const element = h(
		"main",
		"entry",
		h("header", {}, h("div", "logo"), h("h1", {}, words.title), destination),
		h("section", "card", name.element, rooms),
		card(
			words.alone,
			h("div", "row", ...games.map((it) => button(words.games[it], () => play(it)))),
		),
	);
	return { element, name };
}
