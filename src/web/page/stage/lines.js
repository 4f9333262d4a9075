// The lines of a ladder, as an SVG that is stretched to fit. Its units are rows, and columns
// of average width.

import { fill, set, svg } from "../ui/dom.js";
import { pause } from "../ui/time.js";
import { sum } from "./labels.js";
import { headOf } from "./route.js";

/** @import { Point } from "./route.js" */
/** @typedef {{name: string, route: Point[], className: string}} Path */

/** A fast start and a slow last stretch. @param {number} time */
const ease = (time) => 1 - (1 - time) ** 1.8;

/** @param {number} x */
const rounded = (x) => Math.round(x * 1000) / 1000;

export class Lines {
	element = svg("svg", { preserveAspectRatio: "none", "aria-hidden": true });
	#bare = svg("path", {});
	#placed = svg("path", { class: "placed" });
	#trails = svg("g", {});
	/** Where each pillar stands. */
	pillars;
	/** @type {string[]} */
	#rungs = [];
	#placedRows = 0;

	/** @param {number} columns */
	constructor(columns) {
		this.pillars = Array.from({ length: columns }, (_, column) => column);
		this.element.append(this.#bare, this.#placed, this.#trails);
	}

	get #height() {
		return this.#rungs.length + 1;
	}

	/** Puts each pillar in the middle of its column. @param {number[]} widths */
	space(widths) {
		const average = sum(widths) / widths.length;
		let edge = 0;
		this.pillars = widths.map((width) => {
			edge += width;
			return rounded((edge - width / 2) / average - 0.5);
		});
		this.lay(this.#rungs, this.#placedRows);
	}

	/** @param {string[]} rungs @param {number} placedRows How many of the rows players filled. */
	lay(rungs, placedRows) {
		const { pillars } = this;
		this.#rungs = rungs;
		this.#placedRows = placedRows;
		/** @param {number} gap @param {number} y */
		const bar = (gap, y) => `M${pillars[gap]} ${y}h${rounded(pillars[gap + 1] - pillars[gap])}`;
		const bars = rungs.map((row, y) =>
			[...row].map((rung, gap) => (rung === "1" ? bar(gap, y + 1) : "")).join(""),
		);
		const uprights = pillars.map((x) => `M${x} 0V${this.#height}`);
		set(this.element, { viewBox: `-0.5 0 ${pillars.length} ${this.#height}` });
		set(this.#bare, { d: [...uprights, ...bars.slice(placedRows)].join("") });
		set(this.#placed, { d: bars.slice(0, placedRows).join("") });
		this.element.style.setProperty("--rows", `${this.#height}`);
	}

	/** Draws whole paths, the last on top. @param {Path[]} paths */
	paint(paths) {
		const trails = paths.map(({ name, route, className }) => {
			const points = `${this.#spaced(route)}`;
			return svg("polyline", { class: `trail ${className}`, points, "data-name": name });
		});
		fill(this.#trails, trails);
	}

	/** @param {Point[]} route @returns {Point[]} */
	#spaced(route) {
		return route.map(([column, y]) => [this.pillars[column], y]);
	}

	/**
	 * Runs a dot along each path.
	 * @param {Path[]} paths
	 * @param {number} duration In milliseconds.
	 * @param {(name: string, x: number) => void} onMove
	 */
	async run(paths, duration, onMove) {
		const runners = paths.map((path) => {
			const trail = svg("polyline", {});
			const dot = svg("path", { class: "dot" });
			const group = fill(svg("g", { class: `runner ${path.className}` }), [trail, dot]);
			this.element.append(group);
			return { name: path.name, route: this.#spaced(path.route), trail, dot, group };
		});
		const { width, height } = this.element.getBoundingClientRect();
		const aspect = height > 0 ? width / this.pillars.length / (height / this.#height) : 1;
		const start = performance.now();
		let frame = 0;
		const advance = () => {
			const share = ease(Math.min(1, (performance.now() - start) / duration));
			for (const { name, route, trail, dot } of runners) {
				const { passed, tip } = headOf(route, share, aspect);
				set(trail, { points: `${passed},${tip}` });
				set(dot, { d: `M${tip}h.001` });
				onMove(name, tip[0]);
			}
			frame = requestAnimationFrame(advance);
		};
		advance();
		// A timer ends the run, because a hidden tab gets no frames.
		await pause(duration);
		cancelAnimationFrame(frame);
		for (const { group } of runners) group.remove();
	}
}
