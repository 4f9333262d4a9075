// The order, the bridge and the secret draws, which need next to nothing typed.

import { BRIDGE_LENGTHS } from "../state/crossing.js";
import { Switch, button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { hint, stack } from "../ui/dom.js";
import { NumberField } from "../ui/field.js";
import { words } from "../words/host.js";
import { RewardsField } from "./rewards-field.js";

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
	const roles = new RewardsField(words.secretRewards, words.rolesExample, words.citizen);
	roles.action(words.deal, () => roles.submit((text) => connection.askTyped(text, "/secret")));
	const byName = new Switch(words.openByName, (isOn) =>
		run(room, `/set envelopes ${isOn ? "name" : "code"}`),
	);
	room.watch(() => {
		byName.show(room.rules.envelopes === "name");
		byName.element.hidden = room.isStandIn;
	});
	room.watchFor(
		() => [room.rules.roles],
		() => (roles.input.value ||= room.rules.roles ?? ""),
	);
	return stack(ring, roles.element, hint(words.secretHint), byName.element);
}
