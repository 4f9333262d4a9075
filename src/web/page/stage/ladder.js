// One picture of a ladder: its lines, with real buttons for labels.

import { button } from "../ui/buttons.js";
import { fill, h, set, write } from "../ui/dom.js";
import { rewardText, words } from "../words/words.js";
import { chooseWidths, sum } from "./labels.js";
import { Lines } from "./lines.js";
import { endOf, routeFrom } from "./route.js";

/** @import { Picture } from "../connection/events.js" */
/** @import { Outcome } from "../state/outcome.js" */
/** @import { Path } from "./lines.js" */
/** @import { Point } from "./route.js" */

/** As many as the style sheet has. */
export const COLOURS = 8;
const COVERED = "?";
export const ONE_PATH_MS = 2600;
export const MANY_PATHS_MS = 4000;
/** How much of the way to a runner the view goes in each frame. */
const FOLLOW = 0.1;

/**
 * @typedef {object} Viewer
 * @property {string} me
 * @property {(name: string) => unknown} onName
 * @property {(name: string, reward: string | null) => unknown} onReward `name` lands on it.
 */

/** A viewer whose taps reveal nothing. @param {string} me @returns {Viewer} */
export const onlooker = (me) => ({ me, onName() {}, onReward() {} });

export class Ladder {
	/** @type {Map<string, Point[]>} */
	#routes = new Map();
	/** Who lands in each column. @type {Map<number, string>} */
	#arrivals = new Map();
	/** Whose paths are drawn. A tap runs one of them again. @type {Set<string>} */
	#told = new Set();
	#viewer;
	#bottom;
	/** @type {Path[]} */
	#paths = [];

	/**
	 * @param {Picture} picture
	 * @param {Viewer} viewer
	 * @param {string} cutFor Whose whole path it holds.
	 */
	constructor(picture, viewer, cutFor = "") {
		this.picture = picture;
		this.#viewer = viewer;
		this.#bottom = [...picture.bottom];
		for (const [column, name] of picture.names.entries()) {
			const route = routeFrom(picture, column, name === cutFor);
			if (!route) continue;
			this.#routes.set(name, route);
			this.#arrivals.set(endOf(route), name);
		}
		this.nameLabels = picture.names.map((name) =>
			button(h("span", {}, name), () => this.#tapName(name), this.#colourOf(name)),
		);
		this.rewardLabels = this.#bottom.map((_, column) =>
			button(h("span"), () => this.#tapReward(column)),
		);
		this.lines = new Lines(picture.names.length);
		this.lines.lay(picture.rungs, picture.placed ?? 0);
		/** The part between the labels. */
		this.middle = h("div", "middle", this.lines.element);
		const names = fill(h("div", "names"), this.nameLabels);
		this.board = h(
			"div",
			"board",
			names,
			this.middle,
			fill(h("div", "rewards"), this.rewardLabels),
		);
		this.window = h("div", { class: "window", tabindex: 0 }, this.board);
		this.element = h("div", "ladder", this.window);
		set(this.element, { role: "group", "aria-label": words.ladder });
	}

	/** @param {string} name */
	hasRoute(name) {
		return this.#routes.has(name);
	}

	/** The column of the whole ladder in which a player lands. @param {string} name */
	landingOf(name) {
		const route = this.#routes.get(name);
		return route && this.picture.first + endOf(route);
	}

	/** What lies under each column, as far as it is uncovered. */
	get rewards() {
		return this.#bottom.map((reward) => rewardText(reward ?? COVERED));
	}

	/** Sets the labels for the room that the ladder now has. */
	fit() {
		// A hidden ladder cannot be measured, and is fitted again when it appears.
		if (this.element.clientWidth === 0) return;
		const { widths, scale } = chooseWidths(this.element, this.picture.names, this.rewards);
		this.arrange(widths, scale, this.rewards);
	}

	/**
	 * @param {number[]} widths Of the columns, in em of the labels' text.
	 * @param {number} scale Of that text.
	 * @param {string[]} texts What to write under each column.
	 */
	arrange(widths, scale, texts) {
		const { style } = this.board;
		/** @param {number[]} shares */
		const tracks = (shares) => shares.map((share) => `minmax(0, ${share}fr)`).join(" ");
		const betweenPillars = [...widths, 0].map((width, gap) => width + (widths[gap - 1] ?? 0));
		style.setProperty("--columns", `${widths.length}`);
		style.setProperty("--length", `${sum(widths) * scale}em`);
		style.setProperty("--scale", `${scale}`);
		style.setProperty("--cells", tracks(widths));
		style.setProperty("--gaps", tracks(betweenPillars));
		for (const [column, text] of texts.entries()) {
			write(this.rewardLabels[column].children[0], text);
		}
		this.lines.space(widths);
		this.lines.paint(this.#paths);
	}

	/** @param {(name: string) => boolean} mayTapName @param {boolean} mayTapRewards */
	allow(mayTapName, mayTapRewards) {
		for (const [column, name] of this.picture.names.entries()) {
			this.nameLabels[column].disabled = !this.#told.has(name) && !mayTapName(name);
		}
		for (const [column, label] of this.rewardLabels.entries()) {
			const name = this.#arrivals.get(column) ?? "";
			label.disabled = !this.#told.has(name) && !(mayTapRewards && name && mayTapName(name));
		}
	}

	/**
	 * Hides the names, so that a part of a big ladder does not hint at its winner.
	 * @param {boolean} isVeiled
	 */
	veil(isVeiled) {
		this.board.classList.toggle("veiled", isVeiled);
	}

	/** Scrolls a player's column to the middle. @param {string} name */
	centre(name) {
		this.#scrollTo(this.lines.pillars[this.picture.names.indexOf(name)] ?? 0);
	}

	/** @param {string} name */
	centreEnd(name) {
		const route = this.#routes.get(name);
		if (route) this.#scrollTo(this.lines.pillars[endOf(route)]);
	}

	/**
	 * Draws the whole path of everyone whose result is out.
	 * @param {Outcome} outcome
	 * @param {Set<string>} stressed Whose paths stand out, if not everyone's.
	 * @param {Map<number, string>} uncovered By the column in the whole ladder.
	 */
	paint({ rewards, blanks }, stressed, uncovered) {
		const { names, first } = this.picture;
		this.#bottom = this.#bottom.map(
			(reward, column) => reward ?? uncovered.get(first + column) ?? null,
		);
		const paths = [];
		for (const [column, name] of names.entries()) {
			const reward = rewards.get(name);
			if (reward === undefined) continue;
			const className = `${this.#colourOf(name)} told ${blanks.has(reward) ? "blank" : "prize"}`;
			this.nameLabels[column].className = className;
			const route = this.#routes.get(name);
			if (!route) continue;
			this.#told.add(name);
			this.rewardLabels[endOf(route)].className = className;
			// A ring's results are as given, but its ladder stays as it was drawn.
			this.#bottom[endOf(route)] ??= reward;
			const isFaint = stressed.size > 0 && !stressed.has(name) && name !== this.#viewer.me;
			paths.push({ name, route, isFaint, className: isFaint ? `${className} faint` : className });
		}
		// Paths share rungs, so those that matter most go on top.
		/** @param {{name: string, isFaint: boolean}} path */
		const rank = ({ name, isFaint }) => (name === this.#viewer.me ? 2 : Number(!isFaint));
		this.#paths = paths.sort((a, b) => rank(a) - rank(b));
		this.fit();
	}

	/**
	 * Runs these players along the ladder.
	 * @param {string[]} names
	 * @param {object} how
	 * @param {number} how.duration In milliseconds.
	 * @param {string} how.lead Who is kept in view, if anyone.
	 * @param {boolean} [how.isUpward] From the rewards to the names.
	 */
	async run(names, { duration, lead, isUpward }) {
		const paths = [...names.filter((name) => name !== lead), lead].flatMap((name) => {
			const route = this.#routes.get(name);
			if (!route) return [];
			// A colour would tell whose path it is.
			if (isUpward) return { name, route: [...route].reverse(), className: "climber" };
			return { name, route, className: this.#colourOf(name) };
		});
		if (isUpward) this.centreEnd(lead);
		await this.lines.run(paths, duration, (name, x) => {
			if (name === lead) this.#scrollTo(x, FOLLOW);
		});
	}

	/** @param {string} name */
	#tapName(name) {
		return this.#told.has(name) ? this.#runAgain(name, false) : this.#viewer.onName(name);
	}

	/** @param {number} column */
	#tapReward(column) {
		const name = this.#arrivals.get(column) ?? "";
		if (this.#told.has(name)) return this.#runAgain(name, true);
		return this.#viewer.onReward(name, this.#bottom[column]);
	}

	/** @param {string} name @param {boolean} isUpward */
	async #runAgain(name, isUpward) {
		this.board.classList.add("again");
		await this.run([name], { duration: ONE_PATH_MS, lead: name, isUpward });
		this.board.classList.remove("again");
	}

	/** @param {number} x @param {number} pull How much of the way to go. */
	#scrollTo(x, pull = 1) {
		const { scrollWidth, clientWidth, scrollLeft } = this.window;
		const target = ((x + 0.5) / this.picture.names.length) * scrollWidth - clientWidth / 2;
		this.window.scrollLeft += (target - scrollLeft) * pull;
	}

	/** @param {string} name */
	#colourOf(name) {
		const column = this.picture.first + this.picture.names.indexOf(name);
		return `colour${column % COLOURS}${name === this.#viewer.me ? " mine" : ""}`;
	}
}
