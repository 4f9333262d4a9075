// The first screen: a name, and for those who want them another room and the solo games.

import { LOBBY, roomInAddress } from "../connection/address.js";
import { refusal } from "../connection/connection.js";
import { fetchInvitation } from "../connection/http.js";
import { knownSeats } from "../connection/seats.js";
import { button } from "../ui/buttons.js";
import { card, fill, fold, h, row } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { explain, switchLanguage, words } from "../words/words.js";

/** @import { Connection } from "../connection/connection.js" */
/** @import { Visit } from "../connection/visit.js" */
/** @import { Game } from "../solo/solo.js" */

/** @param {Connection} connection @param {Visit} visit @param {(game: Game) => void} play */
export function entryView(connection, visit, play) {
	const name = new Field(words.yourName, { enterkeyhint: "go", autocomplete: "name" });
	const key = new Field(words.hostKey, { type: "password", enterkeyhint: "go" });
	const keyFold = fold(words.haveHostKey, key.element);
	const picker = roomPicker(connection, () => name.input.focus());

	async function join() {
		if (!name.text) return refusal(words.noName);
		const attempt = () => visit.join(picker.chosen(), name.text, keyFold.open ? key.text : "");
		let reply = await attempt();
		// A connection that died while the name was being typed shows it only now.
		if (reply.error?.code === "unsent") reply = await attempt();
		const { error } = reply;
		if (error?.code === "room_locked")
			keyFold.hidden = (await fetchInvitation(picker.chosen()))?.host_key === false;
		if (error?.code === "bad_room_name") picker.complain(error.text);
		else if (error?.code.endsWith("_key")) key.complain(explain(error));
		else return reply;
		return {};
	}

	const joinButton = name.action(words.enter, join, "primary");
	key.element.addEventListener("submit", () => joinButton.click());
	keyFold.hidden = true;
	name.input.value ||= knownSeats(picker.chosen())[0]?.name ?? "";

	const games = /** @type {Game[]} */ (Object.keys(words.games));
	const element = h(
		"main",
		"entry",
		h("header", {}, h("div", "logo"), h("h1", {}, words.title), picker.destination),
		h("section", "card", name.element, keyFold, picker.element),
		card(words.alone, row(...games.map((game) => button(words.games[game], () => play(game))))),
		button(words.otherLanguage, switchLanguage, "quiet"),
	);
	return { element, name };
}

/** @param {Connection} connection @param {() => void} onPicked */
function roomPicker(connection, onPicked) {
	const field = new Field(words.roomName, { value: roomInAddress() });
	const destination = h("p", "destination");
	const open = h("div", "chips");
	const element = fold(words.otherRoom, field.element, open);
	const chosen = () => field.text || LOBBY;
	const showChosen = () => (destination.textContent = words.destination(chosen()));

	/** @param {{room: string, count: number}} listing */
	function chip({ room, count }) {
		const choose = () => {
			field.input.value = room;
			showChosen();
			onPicked();
		};
		return button(`${room} · ${words.people(count)}`, choose, "chip");
	}

	/** @param {string} text */
	function complain(text) {
		element.open = true;
		field.complain(text);
	}

	field.input.addEventListener("input", showChosen);
	field.element.addEventListener("submit", onPicked);
	element.addEventListener("toggle", async () => {
		if (!element.open) return;
		await connection.ready();
		const { rooms } = await connection.ask("/rooms");
		fill(open, rooms?.rooms.map(chip));
	});
	showChosen();
	return { element, destination, chosen, complain };
}
