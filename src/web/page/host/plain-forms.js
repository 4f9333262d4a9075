// What the host can start that has no rewards to type.

import { refusal } from "../connection/connection.js";
import { BRIDGE_LENGTHS } from "../state/crossing.js";
import { Switch, button } from "../ui/buttons.js";
import { hint, stack } from "../ui/dom.js";
import { NumberField } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/host.js";

/** @import { Room } from "../state/room.js" */

/** @param {Room} room */
export function teamsForm(room) {
	const count = new NumberField(words.teamCount, 2);
	/** @type {Switch} */
	const mix = new Switch(words.mixGroups, (isOn) => mix.show(isOn));
	/** @param {number} teams */
	const send = (teams) =>
		room.connection.ask(`/teams ${teams}${mix.isOn && !mix.element.hidden ? " mix" : ""}`);
	const split = async () =>
		room.count > 0 ? count.within(1, room.count, send) : refusal(words.errors.no_players);
	count.action(words.drawTeams, split, "primary");
	room.watch(() => (mix.element.hidden = !room.members?.some(({ group }) => group)));
	return stack(count.element, mix.element);
}

/** @param {Room} room */
export function orderForm(room) {
	return stack(button(words.drawOrder, () => report(room.connection.ask("/order")), "primary big"));
}

/** @param {Room} room */
export function bridgeForm(room) {
	const length = new NumberField(words.bridgeLength, 8);
	const start = () =>
		length.within(...BRIDGE_LENGTHS, (cells) => room.connection.ask(`/bridge ${cells}`));
	length.action(words.startBridge, start, "primary");
	return stack(length.element, hint(words.bridgeHint));
}
