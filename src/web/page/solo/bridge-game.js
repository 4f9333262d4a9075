// The bridge for one. The server builds it; from then on the page needs no connection, because it
// has found the way across.

import { load, save } from "../connection/storage.js";
import { Bridge } from "../stage/bridge.js";
import { BRIDGE_LENGTHS, Crossing } from "../state/crossing.js";
import { button } from "../ui/buttons.js";
import { h, row, stack } from "../ui/dom.js";
import { NumberField } from "../ui/field.js";
import { words } from "../words/words.js";

/** @import { Connection, Reply } from "../connection/connection.js" */

/**
 * @typedef {object} Game
 * @property {string} way A letter for each cell, `U` or `D`.
 * @property {string} moves Those of the present attempt.
 * @property {number} attempts
 * @property {boolean} [hasGivenUp]
 */

const KEY = "soloBridge";

/**
 * The server never tells the way, so the page walks the bridge once by itself.
 * @param {Connection} connection
 * @param {number} cells
 */
async function findWay(connection, cells) {
	let way = "";
	let linesBefore = [`${cells}`];
	while (way.length < cells) {
		const { bridge, error } = await connection.ask([...linesBefore, "U"]);
		if (!bridge) return { error };
		const hasFallen = bridge.up.includes("X");
		way += hasFallen ? "D" : "U";
		linesBefore = hasFallen ? ["R", ...way] : [];
	}
	return { way };
}

/** @param {Game} game */
function crossingOf({ way, moves, attempts, hasGivenUp }) {
	const marks = [...moves].map((move, cell) => (move === way[cell] ? "O" : "X"));
	/** @param {string} side */
	const lane = (side) => marks.map((mark, cell) => (moves[cell] === side ? mark : ""));
	const crossing = new Crossing(way.length);
	crossing.step({ up: lane("U"), down: lane("D") });
	if (moves === way || hasGivenUp) crossing.result = { success: moves === way, attempts };
	return crossing;
}

/** @param {Connection} connection @param {() => Promise<Reply>} begin */
export function soloBridge(connection, begin) {
	/** Kept for a reload. @type {Game} */
	let game = load("sessionStorage", KEY);

	const bridge = new Bridge((move) => play({ ...game, moves: game.moves + move }));
	const again = () => play({ ...game, moves: "", attempts: game.attempts + 1 });
	const retry = row(button(words.retry, again, "primary"));
	// It has a line of its own all through the game, so that a fall never puts it under the finger.
	const giveUp = button(words.giveUp, () => play({ ...game, hasGivenUp: true }), "quiet");
	const length = new NumberField(words.bridgeLength, 5);
	const setUp = h("section", "card", length.element);
	bridge.element.append(retry, giveUp);

	function render() {
		const crossing = game && crossingOf(game);
		const isOn = crossing !== undefined && !crossing.result;
		bridge.show(crossing, isOn && !crossing.hasFall);
		retry.hidden = !(isOn && crossing.hasFall);
		giveUp.hidden = !isOn;
		setUp.hidden = isOn;
	}

	/** @param {Game} next */
	function play(next) {
		game = next;
		save("sessionStorage", KEY, game);
		render();
	}

	/** @param {number} cells */
	async function start(cells) {
		const begun = await begin();
		if (begun.error) return begun;
		const { way, error } = await findWay(connection, cells);
		if (way) play({ way, moves: "", attempts: 1 });
		return { error };
	}

	length.action(words.startBridge, () => length.within(...BRIDGE_LENGTHS, start), "primary");
	render();
	return stack(bridge.element, setUp);
}
