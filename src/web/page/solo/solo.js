// The solo games. Each keeps its fields from one game to the next.

import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { words } from "../words/words.js";
import { soloBridge } from "./bridge-game.js";
import { soloLadder } from "./ladder-game.js";

/** @import { Connection } from "../connection/connection.js" */
/** @typedef {keyof typeof words.games} Game */

/** The game that the address names, so that Back and a reload work as on any page. */
export const gameInAddress = () =>
	/** @type {Game[]} */ (Object.keys(words.games)).find((game) => location.hash === `#${game}`);

/** @param {Connection} connection @param {() => void} onLeave */
export function soloView(connection, onLeave) {
	/**
	 * Under --strict a game knows no /menu, but a new connection always starts there.
	 * @param {Game} game
	 */
	async function begin(game) {
		connection.open();
		await connection.ready();
		return connection.ask(game);
	}

	const games = {
		ladder: soloLadder(connection, () => begin("ladder"), true),
		bridge: soloBridge(connection, () => begin("bridge")),
		shape: soloLadder(connection, () => begin("shape"), false),
	};
	const title = h("h1");
	const current = h("div");

	/** @param {Game} game */
	function show(game) {
		title.textContent = words.games[game];
		fill(current, [games[game]]);
	}

	const header = h("header", {}, title, button(words.leave, onLeave, "quiet"));
	return { show, element: h("main", "solo", header, current) };
}
