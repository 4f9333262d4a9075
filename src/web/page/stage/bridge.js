// The bridge game: its map, what has just happened, and the walker's two buttons.

import { repeatingButton } from "../ui/buttons.js";
import { Clock } from "../ui/clock.js";
import { fill, h, row } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { explain, words } from "../words/words.js";
import { Headline } from "./headline.js";

/** @import { Crossing } from "../state/crossing.js" */

/** @param {Crossing} crossing @param {string} me @returns {import("./headline.js").Line} */
export function lineFor({ result, walker, fallen, late, hasFall, steps, length, attempt }, me) {
	if (result) {
		const text = result.success ? words.crossed(result.name ?? "") : words.notCrossed;
		return { text, below: words.attempts(result.attempts), tone: result.success ? "news" : "" };
	}
	const progress = steps > 0 ? words.stepped(steps, length) : words.chooseSide;
	if (!walker) return { text: hasFall ? words.fell("") : progress };
	const before = fallen ? words.fell(fallen) : words.attempt(attempt);
	return {
		above: late ? words.ranOutOfTime(late) : before,
		text: walker === me ? words.yourTurn : words.turnOf(walker),
		below: progress,
		tone: walker === me ? "call" : "",
	};
}

/** @param {HTMLElement} table @param {Crossing} crossing */
export function drawMap(table, { map, length, steps, result }) {
	/** @param {string} side @param {string[]} marks */
	const lane = (side, marks) => {
		const cells = Array.from({ length }, (_, index) => {
			const mark = marks[index]?.trim() ?? "";
			return h("td", { "data-mark": mark, class: index === steps && !result ? "ahead" : "" }, mark);
		});
		return h("tr", {}, h("th", { scope: "row" }, side), ...cells);
	};
	table.style.setProperty("--length", `${length}`);
	fill(table, [lane(words.up, map.up), lane(words.down, map.down)]);
}

export class Bridge {
	headline = new Headline();
	#map = h("table");
	#order = h("ol", "chips");
	#clock = new Clock();
	#moves;

	/** @param {(move: string) => unknown} take */
	constructor(take) {
		/** @param {string} label @param {string} move */
		const step = (label, move) => repeatingButton(label, () => take(move), "primary");
		this.#moves = row(step(`▲ ${words.up}`, "U"), step(`▼ ${words.down}`, "D"));
		const map = h("div", "map", this.#map);
		this.element = h(
			"section",
			"card bridge",
			this.headline.element,
			map,
			this.#moves,
			this.#clock.element,
			this.#order,
		);
	}

	/** @param {Crossing | undefined} crossing @param {boolean} mayStep */
	show(crossing, mayStep, me = "") {
		this.element.hidden = !crossing;
		if (!crossing) return;
		const { length, result, order, walker } = crossing;
		this.headline.say(lineFor(crossing, me));
		this.#clock.show(result ? 0 : crossing.deadline);
		this.#map.hidden = length === 0;
		this.#moves.hidden = !mayStep;
		drawMap(this.#map, crossing);
		fill(
			this.#order,
			order.map((name) => h("li", name === walker ? "chip mine" : "chip", name)),
		);
	}
}

/** The room's bridge, as a member sees it. @param {import("./show.js").Show} show */
export function roomBridge(show) {
	const { room } = show;
	const bridge = new Bridge(async (move) => {
		const { error } = await room.answer("move", move);
		// A step that was tapped ahead finds no question once the walker has fallen or crossed.
		if (error && error.code !== "not_asked") toast(explain(error));
	});
	show.watch(() => bridge.show(show.crossing, show.crossing?.isTurnOf(room.me) ?? false, room.me));
	return bridge.element;
}
