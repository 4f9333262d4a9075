// The bridge for one. Only the server knows the way across, so a game ends with its connection.

import { load, save } from "../connection/storage.js";
import { Bridge } from "../stage/bridge.js";
import { BRIDGE_LENGTHS, Crossing } from "../state/crossing.js";
import { button } from "../ui/buttons.js";
import { h, row, stack } from "../ui/dom.js";
import { NumberField } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";

/** @import { Connection } from "../connection/connection.js" */
/** @import { Reply } from "../connection/events.js" */

/** @param {Connection} connection @param {() => Promise<Reply>} begin */
export function soloBridge(connection, begin) {
	/** @type {Crossing | undefined} */
	let crossing;
	/** The question that waits. It is empty while no game is on. */
	let asked = "";

	const bridge = new Bridge((move) => connection.answer(move));
	const retry = row(
		button(words.retry, () => report(connection.answer("R")), "primary"),
		button(words.giveUp, () => report(connection.answer("Q"))),
	);
	const length = new NumberField(words.bridgeLength, 5);
	const setUp = h("section", "card", length.element);
	bridge.element.append(retry);

	function render() {
		bridge.show(crossing, asked === "move");
		retry.hidden = asked !== "retry";
		setUp.hidden = asked !== "";
		save("sessionStorage", "isCrossing", asked !== "");
	}

	/** @param {number} cells */
	async function start(cells) {
		const begun = await begin();
		const reply = begun.error ? begun : await connection.answer(`${cells}`);
		if (reply.error) return reply;
		crossing = new Crossing(cells);
		asked = "move";
		render();
		return reply;
	}

	/**
	 * Listens only during a game, because a room's bridge has the same events.
	 * @type {Connection["on"]}
	 */
	const on = (type, listener) =>
		connection.on(type, (event) => {
			if (!asked) return;
			listener(event);
			render();
		});
	on("bridge", (map) => crossing?.step(map));
	on("bridge_result", (result) => {
		if (crossing) crossing.result = result;
		asked = "";
	});
	on("prompt", ({ id }) => {
		if (asked === "retry" && id === "move") crossing?.step({ up: [], down: [] });
		asked = id;
	});
	on("open", () => (asked = ""));
	on("lost", () => {
		asked = "";
		length.complain(words.bridgeLost);
	});

	length.action(words.startBridge, () => length.within(...BRIDGE_LENGTHS, start), "primary");
	if (load("sessionStorage", "isCrossing")) length.complain(words.bridgeLost);
	render();
	return stack(bridge.element, setUp);
}
