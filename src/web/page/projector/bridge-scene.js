// The bridge: whose turn it is and why, the map, the clock, and everyone who is still to walk.

import { drawMap, lineFor } from "../stage/bridge.js";
import { whenChanged } from "../state/watchable.js";
import { Clock } from "../ui/clock.js";
import { h } from "../ui/dom.js";
import { plainList } from "./lists.js";
import { Pager } from "./pager.js";
import { Sign } from "./sign.js";

/** @param {import("./programme.js").Programme} programme */
export function bridgeScene(programme) {
	const headline = new Sign("headline", 2.6);
	const map = h("table");
	const clock = new Clock();
	const walkers = new Pager(1.4);

	/** The walker comes first, so that they and those who follow are on the first page. */
	function listWalkers() {
		const { order = [], walker = "" } = programme.crossing ?? {};
		const turn = Math.max(0, order.indexOf(walker));
		const queue = [...order.slice(turn), ...order.slice(0, turn)];
		walkers.show(
			plainList("ol", "chips", queue, (name) =>
				h("li", name === walker ? "chip whole walker" : "chip whole", name),
			),
		);
	}
	const followTurns = whenChanged(
		() => [programme.crossing, programme.crossing?.walker],
		listWalkers,
	);

	function render() {
		const { crossing, sequence } = programme;
		if (!crossing || sequence.scene.name !== "bridge") return;
		headline.say({ ...lineFor(crossing, ""), names: [crossing.walker] });
		drawMap(map, crossing);
		clock.show(crossing.result ? 0 : crossing.deadline);
		followTurns();
	}

	programme.sequence.watch(render);
	programme.room.watch(render);
	const parts = [headline.element, h("div", "map", map), clock.element, walkers.element];
	return h("section", "bridge", ...parts);
}
