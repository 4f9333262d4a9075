// The bridge game: its map, what has just happened, and the walker's two buttons.

import { button } from "../ui/buttons.js";
import { fill, h, row } from "../ui/dom.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";
import { Headline } from "./headline.js";

/** @import { Connection } from "../connection/connection.js" */
/** @import { Crossing } from "../state/crossing.js" */

/** @param {Crossing} crossing @param {string} me @returns {import("./headline.js").Line} */
function lineFor({ result, walker, fallen, hasFall, steps, length, attempt }, me) {
	if (result) {
		const text = result.success ? words.crossed(result.name ?? "") : words.notCrossed;
		return { text, below: words.attempts(result.attempts), tone: result.success ? "news" : "" };
	}
	const progress = steps > 0 ? words.stepped(steps, length) : words.chooseSide;
	if (!walker) return { text: hasFall ? words.fell("") : progress };
	return {
		above: fallen ? words.fell(fallen) : words.attempt(attempt),
		text: walker === me ? words.yourTurn : words.turnOf(walker),
		below: progress,
		tone: walker === me ? "call" : "",
	};
}

export class Bridge {
	headline = new Headline();
	#map = h("table");
	#order = h("ol", "chips");
	#moves;

	/** @param {Connection} connection */
	constructor(connection) {
		/** @param {string} label @param {string} move */
		const step = (label, move) => button(label, () => report(connection.answer(move)), "primary");
		this.#moves = row(step(`▲ ${words.up}`, "U"), step(`▼ ${words.down}`, "D"));
		const map = h("div", "map", this.#map);
		this.element = h("section", "bridge", this.headline.element, map, this.#moves, this.#order);
	}

	/** @param {Crossing | undefined} crossing @param {boolean} mayStep */
	show(crossing, mayStep, me = "") {
		this.element.hidden = !crossing;
		if (!crossing) return;
		const { map, length, steps, result, order, walker } = crossing;
		/** @param {string} side @param {string[]} marks */
		const lane = (side, marks) => {
			const cells = Array.from({ length }, (_, index) => {
				const mark = marks[index]?.trim() ?? "";
				return h(
					"td",
					{ "data-mark": mark, class: index === steps && !result ? "ahead" : "" },
					mark,
				);
			});
			return h("tr", {}, h("th", { scope: "row" }, side), ...cells);
		};
		this.headline.say(lineFor(crossing, me));
		this.#moves.hidden = !mayStep;
		this.#map.style.setProperty("--length", `${length}`);
		fill(this.#map, [lane(words.up, map.up), lane(words.down, map.down)]);
		fill(
			this.#order,
			order.map((name) => h("li", name === walker ? "chip mine" : "chip", name)),
		);
	}
}

/** The room's bridge, for members and the projector. @param {import("./show.js").Show} show */
export function roomBridge(show) {
	const { room } = show;
	const bridge = new Bridge(room.connection);
	show.watch(() => {
		const { crossing } = show;
		const isMyTurn = room.me !== "" && crossing?.walker === room.me && !crossing.result;
		bridge.show(crossing, isMyTurn, room.me);
	});
	return bridge;
}
