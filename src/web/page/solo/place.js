// The place of the solo games, which are loaded when one is first chosen.

import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { loadLater } from "../ui/later.js";
import { words } from "../words/words.js";

/** @typedef {keyof typeof words.games} Game */

/** The game that the address names, so that Back and a reload work as on any page. */
export const gameInAddress = () =>
	/** @type {Game[]} */ (Object.keys(words.games)).find((game) => location.hash === `#${game}`);

/** @param {import("../connection/connection.js").Connection} connection @param {() => void} onLeave */
export function soloView(connection, onLeave) {
	const title = h("h1");
	const current = h("div", "stack");
	/** @type {Record<Game, HTMLElement> | undefined} */
	let games;

	/** @param {Game} game */
	async function show(game) {
		title.textContent = words.games[game];
		if (!games) {
			const part = await loadLater(connection, () => import("./games.js"), current);
			games ??= part?.soloGames(connection);
		}
		if (games && game === gameInAddress()) fill(current, [games[game]]);
	}

	const header = h("header", {}, title, button(words.leave, onLeave, "quiet"));
	return { show, element: h("main", "solo", header, current) };
}
