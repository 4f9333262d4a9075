// The solo games. Each keeps its fields from one game to the next.

// With this the bundler keeps all that the games share with the page in the page's one file.
import "../main.js";
import { soloBridge } from "./bridge-game.js";
import { soloLadder } from "./ladder-game.js";

/** @import { Connection } from "../connection/connection.js" */
/** @import { Game } from "./place.js" */

/** @param {Connection} connection @returns {Record<Game, HTMLElement>} */
export function soloGames(connection) {
	/**
	 * Under --strict a game knows no /menu, but a new connection always starts there.
	 * @param {Game} game
	 */
	async function begin(game) {
		connection.open();
		await connection.ready();
		return connection.ask(game);
	}

	return {
		ladder: soloLadder(connection, () => begin("ladder"), true),
		bridge: soloBridge(connection, () => begin("bridge")),
		shape: soloLadder(connection, () => begin("shape"), false),
	};
}
