// A ladder that the back of a hall can read. One that is wider than the screen turns its own pages.

import { lengthOf, measureIn } from "../stage/labels.js";
import { Ladder, onlooker } from "../stage/ladder.js";
import { write } from "../ui/dom.js";
import { rewardText } from "../words/words.js";
import { chooseSetting } from "./setting.js";

/** @import { Picture } from "../connection/events.js" */
/** @import { Label } from "./setting.js" */

/** A line that stands on end is this much longer than it would be lying. */
const UPRIGHT_SPACING = 1.15;

/** @param {HTMLElement} element @param {Label | undefined} label */
function orient(element, label) {
	element.dataset.lines = `${label?.lines ?? 0}`;
	element.style.setProperty("--length", `${lengthOf(label?.text ?? "", 2) * UPRIGHT_SPACING}em`);
	// Hangul and digits read downwards, but Latin letters have to lie on their side.
	element.dataset.upright = `${!/[a-z]/i.test(label?.text ?? "")}`;
}

export class HallLadder extends Ladder {
	/** Whether every column is in view. */
	isWhole = true;
	/** What stands for each reward that its column has no room for. @type {Map<string, string>} */
	keys = new Map();
	#rewards;

	/**
	 * @param {Picture} picture
	 * @param {string[]} covered The rewards that may yet be uncovered.
	 * @param {string} cutFor Whose whole path it holds.
	 */
	constructor(picture, covered, cutFor = "") {
		super(picture, onlooker(""), cutFor);
		const lying = picture.bottom.flatMap((reward) => reward ?? []);
		this.#rewards = [...new Set([...covered, ...lying].map(rewardText))];
		this.allow(() => false, false);
	}

	/** The keys that the hall can see, or that may yet be uncovered. */
	get keysInView() {
		if (this.isWhole || this.picture.bottom.includes(null)) return this.keys;
		const [first, last] = this.columnsInView;
		const inView = this.rewards.slice(first - 1, last);
		return new Map([...this.keys].filter(([reward]) => inView.includes(reward)));
	}

	/** Scrolls to the middle between the start and the end of a path. @param {string} name */
	frame(name) {
		this.centre(name);
		const start = this.window.scrollLeft;
		this.centreEnd(name);
		this.window.scrollLeft = (start + this.window.scrollLeft) / 2;
	}

	fit() {
		const { names, bottom } = this.picture;
		const known = bottom.map((reward) => rewardText(reward ?? ""));
		const { clientWidth, clientHeight } = this.element;
		const width = measureIn(this.element);
		const height = (width * clientHeight) / clientWidth;
		const setting = chooseSetting(width, height, names, known, this.#rewards);
		const labels = this.rewards.map((reward) => setting.rewardLabels.get(reward));
		for (const [column, label] of setting.nameLabels.entries()) {
			write(this.nameLabels[column].children[0], label.text);
			orient(this.nameLabels[column], label);
		}
		this.rewardLabels.forEach((element, column) => orient(element, labels[column]));
		this.isWhole = setting.isWhole;
		this.element.classList.toggle("partial", !this.isWhole);
		this.keys.clear();
		for (const [reward, { text }] of setting.rewardLabels) {
			if (text !== reward) this.keys.set(reward, text);
		}
		const texts = this.rewards.map((reward) => this.keys.get(reward) ?? reward);
		this.arrange(setting.widths, setting.scale, texts);
	}

	/** The first and the last column that are wholly in view, from 1. */
	get columnsInView() {
		const { left, right } = this.window.getBoundingClientRect();
		const boxes = this.nameLabels.map((label) => label.getBoundingClientRect());
		const before = boxes.filter((box) => box.left < left - 1).length;
		const after = boxes.filter((box) => box.right > right + 1).length;
		return [before + 1, boxes.length - after];
	}

	/** Goes on to the columns that are out of view, and from the last back to the first. */
	turnPage() {
		const [first, last] = this.columnsInView;
		// One column is seen again, so that the gap after it is on a page too.
		const next = last > first ? last - 1 : last;
		const isEnd = last === this.nameLabels.length;
		this.window.scrollLeft = isEnd ? 0 : this.nameLabels[next].offsetLeft;
	}
}
