// The order, the bridge and the secret draws, which need next to nothing typed.

import { refusal } from "../connection/connection.js";
import { BRIDGE_LENGTHS } from "../state/crossing.js";
import { button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { hint, stack } from "../ui/dom.js";
import { Field, NumberField } from "../ui/field.js";
import { words } from "../words/host.js";

/** @import { Room } from "../state/room.js" */

/** @param {Room} room */
export function orderForm(room) {
	return stack(button(words.drawOrder, () => run(room, "/order"), "primary big"));
}

/** @param {Room} room */
export function bridgeForm(room) {
	const length = new NumberField(words.bridgeLength, 8);
	const start = () =>
		length.within(...BRIDGE_LENGTHS, (cells) => room.connection.ask(`/bridge ${cells}`));
	length.action(words.startBridge, start, "primary");
	return stack(length.element, hint(words.bridgeHint));
}

/** @param {Room} room */
export function secretForm(room) {
	const { connection } = room;
	const ring = button(words.drawRing, () => run(room, "/secret santa"), "primary big");
	const roles = new Field(words.secretRewards, { placeholder: words.rolesExample });
	roles.action(words.deal, async () =>
		roles.text ? connection.ask(`/secret ${roles.text}`) : refusal(words.noRewards),
	);
	return stack(ring, roles.element, hint(words.secretHint));
}
