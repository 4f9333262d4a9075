// Who got what, as lists that a pager can cut anywhere.

import { lengthOf, measureIn } from "../stage/labels.js";
import { timesText } from "../state/outcome.js";
import { fill, h } from "../ui/dom.js";
import { rewardText, words } from "../words/words.js";
import { shortened } from "./shorten.js";

/** @import { Group } from "../state/outcome.js" */
/** @import { List } from "./pager.js" */

/**
 * @typedef {object} Extras The arrays have an item for each name.
 * @property {number[]} [times] How often they won it.
 * @property {string[]} [captions] What stands under their name.
 * @property {string} [picture] The source of the reward's picture.
 * @typedef {Group & Extras} Card
 */

/** Nobody looks for their name in a longer list of blanks. */
const MOST_NAMED_BLANKS = 15;
/** A longer reward is a sentence rather than a heading. */
export const LONGEST_HEADING = 24;
const LONGEST_AT_SIDE = 50;
/** In em. */
const WIDTH_OF_SIDE = 9.4;
/** A card is about as broad as these give it columns. */
const IN_A_COLUMN = { names: 5, letters: 10 };

/** A name that is never broken while there is any other way. @param {string} name */
export const whole = (name) => h("span", "whole", name);

/** For the side, which is narrow, and whose whole height the longest reward would fill. */
export function abridged(/** @type {Card} */ group) {
	/** @param {string} text */
	const narrowed = (text) => text.replace(/\S{9,}/g, (word) => shortened(word, WIDTH_OF_SIDE));
	const letters = [...group.reward];
	const start = letters.slice(0, LONGEST_AT_SIDE).join("");
	const reward = letters.length > LONGEST_AT_SIDE ? `${start.replace(/\s\S*$/, "")}…` : start;
	measureIn(document.body);
	return { ...group, reward: narrowed(reward), names: group.names.map(narrowed) };
}

/** @param {Card} group */
function entriesOf(group) {
	const names = group.isBlank && group.count > MOST_NAMED_BLANKS ? [] : group.names;
	const entries = names.map((name, at) => ({
		group,
		text: timesText(name, group.times?.[at] ?? 1),
		caption: group.captions?.[at] ?? "",
		isName: true,
	}));
	const unnamed = group.count - names.length;
	if (unnamed === 0) return entries;
	const text = names.length > 0 ? words.others(unnamed) : words.people(unnamed);
	return [...entries, { group, text, caption: "", isName: false }];
}

/**
 * Names under their rewards. A group that runs on to another page has its reward there again.
 * @param {Card[]} groups
 * @param {string} className
 * @returns {List}
 */
export function groupList(groups, className = "") {
	const entries = groups.flatMap(entriesOf);
	const isOneEach = groups.length === entries.length && groups.length > 3;
	const isPairs = className === "ring" || (isOneEach && !groups.some(({ picture }) => picture));
	const shape = groups.length === 1 ? "single" : isPairs ? "pairs" : "cards";

	/** @type {List["render"]} */
	function render(from, to) {
		const list = h("dl", `results ${shape} ${className}`);
		let names = h("dd");
		for (const [order, { group, text, caption, isName }] of entries.slice(from, to).entries()) {
			if (order === 0 || group !== entries[from + order - 1].group) {
				const heading = group.isBlank ? rewardText(group.reward) : group.reward;
				const reward = h("dt", heading.length > LONGEST_HEADING ? "long" : "", heading);
				if (group.picture) reward.prepend(h("img", { src: group.picture, alt: "" }));
				names = h("dd");
				const card = h("div", group.isBlank ? "blank" : "", reward, names);
				const breadth = Math.max(
					group.names.length / IN_A_COLUMN.names,
					heading.length / IN_A_COLUMN.letters,
				);
				card.style.setProperty("--breadth", `${Math.ceil(breadth)}`);
				list.append(card);
			}
			const name = isName ? whole(text) : h("small", {}, text);
			if (caption) name.append(h("span", "group", caption));
			name.style.setProperty("--order", `${order}`);
			names.append(name);
		}
		if (shape === "pairs")
			list.style.setProperty("--pair", `${widestPair(entries.slice(from, to))}em`);
		return list;
	}

	return {
		length: entries.length,
		render,
		endOfPage: shape === "cards" ? (from, to) => keepTogether(entries, from, to) : undefined,
	};
}

/** In em. Pairs stand in columns of one width. @param {{group: Group, text: string}[]} entries */
function widestPair(entries) {
	measureIn(document.body);
	return Math.max(...entries.map(({ group, text }) => lengthOf(`${group.reward} → ${text}`, 1)));
}

/**
 * Ends a page before a group that it would cut, if that group may fit the next page whole.
 * @param {{group: Group}[]} entries
 * @param {number} from
 * @param {number} to
 */
function keepTogether(entries, from, to) {
	const cut = entries[to]?.group;
	if (!cut || cut.count > to - from) return to;
	const start = entries.findIndex(({ group }) => group === cut);
	return start > from ? start : to;
}

/**
 * @template Item
 * @param {"ul" | "ol" | "dl"} tag
 * @param {string} className
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} renderItem
 * @returns {List}
 */
export const plainList = (tag, className, items, renderItem) => ({
	length: items.length,
	render: (from, to) => fill(h(tag, className), items.slice(from, to).map(renderItem)),
});
