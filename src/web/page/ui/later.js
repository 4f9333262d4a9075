// Loads a part of the page that a guest's first visit does without.

import { words } from "../words/words.js";
import { button } from "./buttons.js";
import { fill, hint } from "./dom.js";

/**
 * @template Part
 * @param {import("../connection/connection.js").Connection} connection
 * @param {() => Promise<Part>} load
 * @param {HTMLElement} place Where a failure is told.
 */
export async function loadLater(connection, load, place) {
	// A browser never asks again for a module that failed, so it is asked for while the server answers.
	await connection.answering();
	try {
		return await load();
	} catch {
		fill(place, [hint(words.notLoaded), button(words.reload, () => location.reload(), "primary")]);
		return undefined;
	}
}
