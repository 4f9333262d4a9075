// The lines of a ladder, as an SVG that is stretched to fit. Its units are columns and rows.

import { fill, set, svg } from "../ui/dom.js";
import { pause } from "../ui/time.js";
import { headOf } from "./route.js";

/** @import { Point } from "./route.js" */
/** @typedef {{name: string, route: Point[], className: string}} Path */

/** A fast start and a slow last stretch. @param {number} time */
const ease = (time) => 1 - (1 - time) ** 1.8;

export class Lines {
	element = svg("svg", { preserveAspectRatio: "none", "aria-hidden": true });
	#bare = svg("path", {});
	#placed = svg("path", { class: "placed" });
	#trails = svg("g", {});
	#columns;
	#height = 1;

	/** @param {number} columns */
	constructor(columns) {
		this.#columns = columns;
		this.element.append(this.#bare, this.#placed, this.#trails);
	}

	/** @param {string[]} rungs @param {number} placedRows How many of the rows players filled. */
	lay(rungs, placedRows) {
		this.#height = rungs.length + 1;
		const pillars = Array.from({ length: this.#columns }, (_, x) => `M${x} 0V${this.#height}`);
		const bars = rungs.map((row, y) =>
			[...row].map((rung, x) => (rung === "1" ? `M${x} ${y + 1}h1` : "")).join(""),
		);
		set(this.element, { viewBox: `-0.5 0 ${this.#columns} ${this.#height}` });
		set(this.#bare, { d: [...pillars, ...bars.slice(placedRows)].join("") });
		set(this.#placed, { d: bars.slice(0, placedRows).join("") });
		this.element.style.setProperty("--rows", `${this.#height}`);
	}

	/** Draws whole paths, the last on top. @param {Path[]} paths */
	paint(paths) {
		const trails = paths.map(({ name, route, className }) =>
			svg("polyline", { class: `trail ${className}`, points: `${route}`, "data-name": name }),
		);
		fill(this.#trails, trails);
	}

	/**
	 * Runs a dot along each path.
	 * @param {Path[]} paths
	 * @param {number} duration In milliseconds.
	 * @param {(name: string, column: number) => void} onMove
	 */
	async run(paths, duration, onMove) {
		const runners = paths.map((path) => {
			const trail = svg("polyline", {});
			const dot = svg("path", { class: "dot" });
			const group = fill(svg("g", { class: `runner ${path.className}` }), [trail, dot]);
			this.element.append(group);
			return { ...path, trail, dot, group };
		});
		const { width, height } = this.element.getBoundingClientRect();
		const aspect = width / this.#columns / (height / this.#height) || 1;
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
