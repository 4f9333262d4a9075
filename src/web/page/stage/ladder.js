// One picture of a ladder. The lines are SVG, stretched to fit; the labels are real buttons.

import { button, h, set, svg } from "../ui/dom.js";
import { headOf, routeFrom } from "./route.js";
import { words } from "../words/words.js";

/** @import { Picture } from "../connection/events.js" */
/** @import { Outcome } from "../state/outcome.js" */
/** @import { Point } from "./route.js" */

/** With the golden angle, neighbours never look alike. */
const HUE_STEP = 137.5;
const FIRST_HUE = 275;
/** The most columns that are squeezed onto a phone, and that a projector labels across. */
const FEW = 8;
const MANY = 14;

/** A fast start and a slow last stretch. @param {number} time */
const ease = (time) => 1 - (1 - time) ** 1.8;

export class Ladder {
	/** @type {Map<string, Point[]>} */
	#routes = new Map();
	#lines;
	#trails = svg("g", {});
	#names;
	#rewards;

	/**
	 * @param {Picture} picture
	 * @param {object} options
	 * @param {string} options.me
	 * @param {string} options.cutFor The player whose whole path is in this picture.
	 * @param {(name: string) => unknown} options.onName
	 * @param {(reward: string, name?: string) => unknown} options.onReward
	 */
	constructor(picture, { me, cutFor, onName, onReward }) {
		const { names, rungs, bottom } = picture;
		this.picture = picture;
		this.me = me;
		names.forEach((name, column) => {
			const route = routeFrom(picture, column, name === cutFor);
			if (route) this.#routes.set(name, route);
		});
		this.#names = names.map((name) =>
			this.#colour(
				button(name, () => onName(name)),
				name,
			),
		);
		this.#rewards = bottom.map((reward, column) => {
			const tap = () =>
				onReward(
					reward,
					names.find((name) => this.#landing(name) === column),
				);
			return set(button(reward, tap), { title: reward });
		});

		const height = rungs.length + 1;
		const pillars = names.map((_, x) => `M${x} 0V${height}`);
		const bars = rungs.flatMap((row, y) =>
			[...row].map((rung, x) => (rung === "1" ? `M${x} ${y + 1}h1` : "")),
		);
		this.#lines = svg("svg", {
			viewBox: `-0.5 0 ${names.length} ${height}`,
			preserveAspectRatio: "none",
			"aria-hidden": "true",
		});
		this.#lines.append(svg("path", { d: pillars.join("") + bars.join("") }), this.#trails);

		const board = h(
			"div",
			"board",
			h("div", "names", ...this.#names),
			this.#lines,
			h("div", "rewards", ...this.#rewards),
		);
		board.style.setProperty("--columns", `${names.length}`);
		board.style.setProperty("--rows", `${height}`);
		board.classList.toggle("few", names.length <= FEW);
		board.classList.toggle("many", names.length > MANY);
		this.element = h(
			"div",
			{ class: "ladder", role: "group", "aria-label": words.ladder, tabindex: 0 },
			board,
		);
	}

	/** @param {string} name */
	hasRoute(name) {
		return this.#routes.has(name);
	}

	/** @param {(name: string) => boolean} mayTapName @param {boolean} mayTapRewards */
	allow(mayTapName, mayTapRewards) {
		this.picture.names.forEach((name, x) => (this.#names[x].disabled = !mayTapName(name)));
		for (const label of this.#rewards) label.disabled = !mayTapRewards || label.matches(".told");
	}

	/** Scrolls a player's column to the middle. @param {string} name */
	centre(name) {
		this.#scrollTo(this.picture.names.indexOf(name));
	}

	/** @param {string} name */
	centreEnd(name) {
		if (this.hasRoute(name)) this.#scrollTo(this.#landing(name));
	}

	/** Draws the whole path of everyone whose result is out. @param {Outcome} outcome */
	paint({ rewards, blanks }) {
		const trails = [];
		for (const [column, name] of this.picture.names.entries()) {
			const [reward, route] = [rewards.get(name), this.#routes.get(name)];
			if (reward === undefined) continue;
			/** @type {Element[]} */
			const parts = [this.#names[column]];
			if (route) {
				const trail = svg("polyline", { class: "trail", points: `${route}`, "data-name": name });
				parts.push(
					...[trail, this.#rewards[this.#landing(name)]].map((it) => this.#colour(it, name)),
				);
				trails.push({ trail, rank: name === this.me ? 2 : Number(!blanks.has(reward)) });
			}
			for (const part of parts) part.classList.add("told", blanks.has(reward) ? "blank" : "prize");
		}
		// Paths share rungs, so those that matter most go on top.
		this.#trails.replaceChildren(...trails.sort((a, b) => a.rank - b.rank).map((it) => it.trail));
	}

	/**
	 * Runs these players down the ladder, and keeps `lead` in view.
	 * @param {string[]} names
	 * @param {string} lead
	 * @param {number} duration In milliseconds.
	 */
	async run(names, lead, duration) {
		const runners = [...names.filter((name) => name !== lead), lead].flatMap((name) => {
			const route = this.#routes.get(name);
			const [trail, dot] = [svg("polyline", {}), svg("path", { class: "dot" })];
			const group = this.#colour(svg("g", { class: "runner" }), name);
			group.append(trail, dot);
			return route ? [{ name, route, trail, dot, group }] : [];
		});
		this.#lines.append(...runners.map(({ group }) => group));
		const { names: columns, rungs } = this.picture;
		const { width, height } = this.#lines.getBoundingClientRect();
		const aspect = width / columns.length / (height / (rungs.length + 1)) || 1;
		const start = performance.now();
		let frame = 0;
		const advance = () => {
			const share = ease(Math.min(1, (performance.now() - start) / duration));
			for (const { name, route, trail, dot } of runners) {
				const { passed, tip } = headOf(route, share, aspect);
				set(trail, { points: `${passed},${tip}` });
				set(dot, { d: `M${tip}h.001` });
				if (name === lead) this.#scrollTo(tip[0], 0.1);
			}
			frame = requestAnimationFrame(advance);
		};
		advance();
		// A timer ends the run, because a hidden tab gets no frames.
		await new Promise((done) => setTimeout(done, duration));
		cancelAnimationFrame(frame);
		for (const { group } of runners) group.remove();
	}

	/** @param {string} name */
	#landing(name) {
		return this.#routes.get(name)?.at(-1)?.[0] ?? -1;
	}

	/** @param {number} column @param {number} pull How much of the way to go. */
	#scrollTo(column, pull = 1) {
		const { scrollWidth, clientWidth, scrollLeft } = this.element;
		const target = ((column + 0.5) / this.picture.names.length) * scrollWidth - clientWidth / 2;
		this.element.scrollLeft += (target - scrollLeft) * pull;
	}

	/**
	 * @template {HTMLElement | SVGElement} E
	 * @param {E} element
	 * @param {string} name
	 */
	#colour(element, name) {
		const column = this.picture.first + this.picture.names.indexOf(name);
		element.style.setProperty("--hue", `${(FIRST_HUE + column * HUE_STEP) % 360}`);
		element.classList.toggle("mine", name === this.me);
		return element;
	}
}
