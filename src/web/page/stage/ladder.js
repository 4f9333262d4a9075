// One picture of a ladder: its lines, with real buttons for labels.

import { button } from "../ui/buttons.js";
import { fill, h, set, write } from "../ui/dom.js";
import { words } from "../words/words.js";
import { chooseSetting } from "./labels.js";
import { Lines } from "./lines.js";
import { endOf, routeFrom } from "./route.js";

/** @import { Picture } from "../connection/events.js" */
/** @import { Outcome } from "../state/outcome.js" */
/** @import { Point } from "./route.js" */

/** As many as the style sheet has. */
const COLOURS = 8;
const COVERED = "?";
export const ONE_PATH_MS = 2600;
/** How much of the way to a runner the view goes in each frame. */
const FOLLOW = 0.1;

/**
 * @typedef {object} Viewer
 * @property {string} me
 * @property {boolean} canScroll
 * @property {(name: string) => unknown} onName
 * @property {(name: string, reward: string | null) => unknown} onReward `name` lands on it.
 */

export class Ladder {
	/** @type {Map<string, Point[]>} */
	#routes = new Map();
	/** Who lands in each column. @type {Map<number, string>} */
	#arrivals = new Map();
	/** Whose paths are drawn. A tap runs one of them again. @type {Set<string>} */
	#told = new Set();
	#viewer;
	#bottom;
	#names;
	#rewards;
	#board;
	#window;
	#legend = h("dl", "legend");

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
		this.#names = picture.names.map((name) =>
			button(h("span", {}, name), () => this.#tapName(name), this.#colourOf(name)),
		);
		this.#rewards = this.#bottom.map((_, column) =>
			button(h("span"), () => this.#tapReward(column)),
		);
		this.lines = new Lines(picture.names.length);
		this.lines.lay(picture.rungs, picture.placed ?? 0);
		/** The part between the labels. */
		this.middle = h("div", "middle", this.lines.element);
		const names = fill(h("div", "names"), this.#names);
		this.#board = h("div", "board", names, this.middle, fill(h("div", "rewards"), this.#rewards));
		this.#window = h("div", { class: "window", tabindex: 0 }, this.#board);
		this.element = h("div", "ladder", this.#window, this.#legend);
		set(this.element, { role: "group", "aria-label": words.ladder });
	}

	/** @param {string} name */
	hasRoute(name) {
		return this.#routes.has(name);
	}

	/** Sets the labels for the room that the ladder now has. */
	fit() {
		const { names } = this.picture;
		const labels = this.#bottom.map((reward) => reward ?? COVERED);
		const setting = chooseSetting(
			this.element,
			names,
			[...new Set(labels)],
			this.#viewer.canScroll,
		);
		const { style, classList } = this.#board;
		style.setProperty("--columns", `${names.length}`);
		style.setProperty("--cell", `${setting.cell}`);
		style.setProperty("--scale", `${setting.scale}`);
		classList.toggle("names-stand", setting.standing.length > 0);
		classList.toggle("rewards-stand", setting.rewardsStand);
		for (const [column, { style }] of this.#names.entries()) {
			const { length = 0, shrink = 1 } = setting.standing[column] ?? {};
			style.setProperty("--length", `${length}em`);
			style.setProperty("--shrink", `${shrink}em`);
		}
		for (const [column, label] of labels.entries()) {
			write(this.#rewards[column].children[0], setting.keys.get(label) ?? label);
		}
		fill(
			this.#legend,
			[...setting.keys].map(([reward, key]) => h("div", {}, h("dt", {}, key), h("dd", {}, reward))),
		);
	}

	/** @param {(name: string) => boolean} mayTapName @param {boolean} mayTapRewards */
	allow(mayTapName, mayTapRewards) {
		for (const [column, name] of this.picture.names.entries()) {
			this.#names[column].disabled = !this.#told.has(name) && !mayTapName(name);
		}
		for (const [column, label] of this.#rewards.entries()) {
			const name = this.#arrivals.get(column) ?? "";
			label.disabled = !this.#told.has(name) && !(mayTapRewards && name && mayTapName(name));
		}
	}

	/**
	 * Hides the names, so that a part of a big ladder does not hint at its winner.
	 * @param {boolean} isVeiled
	 */
	veil(isVeiled) {
		this.#board.classList.toggle("veiled", isVeiled);
	}

	/** Scrolls a player's column to the middle. @param {string} name */
	centre(name) {
		this.#scrollTo(this.picture.names.indexOf(name));
	}

	/** @param {string} name */
	centreEnd(name) {
		const route = this.#routes.get(name);
		if (route) this.#scrollTo(endOf(route));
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
			this.#names[column].className = className;
			const route = this.#routes.get(name);
			if (!route) continue;
			this.#told.add(name);
			this.#rewards[endOf(route)].className = className;
			this.#bottom[endOf(route)] = reward;
			const isFaint = stressed.size > 0 && !stressed.has(name) && name !== this.#viewer.me;
			paths.push({ name, route, isFaint, className: isFaint ? `${className} faint` : className });
		}
		// Paths share rungs, so those that matter most go on top.
		/** @param {{name: string, isFaint: boolean}} path */
		const rank = ({ name, isFaint }) => (name === this.#viewer.me ? 2 : Number(!isFaint));
		this.lines.paint(paths.sort((a, b) => rank(a) - rank(b)));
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
		await this.lines.run(paths, duration, (name, column) => {
			if (name === lead) this.#scrollTo(column, FOLLOW);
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
		this.#board.classList.add("again");
		await this.run([name], { duration: ONE_PATH_MS, lead: name, isUpward });
		this.#board.classList.remove("again");
	}

	/** @param {number} column @param {number} pull How much of the way to go. */
	#scrollTo(column, pull = 1) {
		const { scrollWidth, clientWidth, scrollLeft } = this.#window;
		const target = ((column + 0.5) / this.picture.names.length) * scrollWidth - clientWidth / 2;
		this.#window.scrollLeft += (target - scrollLeft) * pull;
	}

	/** @param {string} name */
	#colourOf(name) {
		const column = this.picture.first + this.picture.names.indexOf(name);
		return `colour${column % COLOURS}${name === this.#viewer.me ? " mine" : ""}`;
	}
}
