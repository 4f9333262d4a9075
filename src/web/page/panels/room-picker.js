// Which room the first screen leads to: that of the address, one that is open, or a new one.

import { LOBBY, roomInAddress } from "../connection/address.js";
import { button } from "../ui/buttons.js";
import { fill, fold, h } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/words.js";

/** @import { Connection } from "../connection/connection.js" */

/** @param {Connection} connection @param {() => void} onPicked */
export function roomPicker(connection, onPicked) {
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
