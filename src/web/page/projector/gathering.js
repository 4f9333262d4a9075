// The names of those who are in, while people gather.

import { whenChanged } from "../state/watchable.js";
import { fill, h, write } from "../ui/dom.js";
import { words } from "../words/words.js";
import { shrinkToFit } from "./pages.js";

const MOST_NAMES = 60;
const SMALLEST_NAMES = 0.3;

/** @param {import("../state/room.js").Room} room */
export function gathering(room) {
	const call = h("h2");
	const list = h("ul", "chips");
	const fit = () => shrinkToFit(list, SMALLEST_NAMES);

	function listPlayers() {
		const players = (room.members ?? []).filter(({ role }) => role === "player");
		// The latest to come are the ones who are looking for their names.
		fill(
			list,
			players.slice(-MOST_NAMES).map(({ name }) => h("li", "chip", name)),
		);
		if (players.length > MOST_NAMES)
			list.append(h("li", {}, words.others(players.length - MOST_NAMES)));
		fit();
	}

	room.watch(whenChanged(() => [room.members], listPlayers));
	room.watch(() => write(call, room.isLocked ? words.aboutToStart : words.scanToJoin));
	return { element: h("section", "gathering", call, list), fit };
}
