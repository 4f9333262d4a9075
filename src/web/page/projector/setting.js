// Chooses how a projector's ladder is labelled. Its text never shrinks: names stand on end, long
// rewards get a key, long names lose their middle, and failing that only a part of the ladder is in
// view. Lengths are in em.

import { LINES, lengthOf, spread, sum } from "../stage/labels.js";
import { endsOf, shortened } from "./shorten.js";

/** What the style sheet puts around a label, beyond what a phone's has. */
const MARGINS = 0.45;
/** The width of a label of one line that stands on end, and of each further line. */
const STANDING = { first: 1.5, further: 1.05 };
/** How tall such a label may be. A legend or a last word leaves less room. */
const TALLEST = { alone: 7.8, crowded: 5 };
/** Labels that are no wider than this gain too little by standing. */
const NARROW = 2.9;
/** A ladder that is lower than this has no room for the tallest labels. */
const LOW_LADDER = 14.5;
/** A reward that is no wider than this gains too little from a key. */
const SHORT_REWARD = 3.8;
/** Names stand only if nearly all can, or they would take both the height and the width. */
const SHARE_STANDING = 0.8;
/** Labels grow where there is room, unless they are long enough to take the ladder's height. */
const GROWTH = { largest: 1.6, longest: 9 };
const WIDEST = { name: 20, reward: 14, column: 12 };

/** From the most legible to the most compact. */
const PLANS = [
	{ stands: false, hasKeys: false },
	{ stands: true, hasKeys: false },
	{ stands: false, hasKeys: true },
	{ stands: true, hasKeys: true },
	{ stands: true, hasKeys: true, shortens: true },
];
/** Up to so many columns are always in view together, even if names get only one line. */
const ALWAYS_WHOLE = 16;

/** @typedef {{text: string, width: number, lines: number}} Label It stands if it has lines. */

/**
 * A, B, …, Z, AA, AB, …
 * @param {number} index
 * @returns {string}
 */
const letters = (index) =>
	(index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** @param {string} text @returns {Label} */
function lying(text) {
	const width = Math.min(lengthOf(text, LINES) + MARGINS, WIDEST.name);
	return { text, width: Math.max(width, STANDING.first), lines: 0 };
}

/**
 * A label that would be too tall stays lying.
 * @param {string} text
 * @returns {Label}
 */
function standing(text, tallest = TALLEST.crowded) {
	const lines = [1, 2].find((lines) => lengthOf(text, lines) <= tallest);
	if (!lines) return lying(text);
	return { text, width: STANDING.first + (lines - 1) * STANDING.further, lines };
}

/**
 * A label that stands whatever its length.
 * @param {string} text
 * @param {number} tallest
 * @param {number} widest
 * @returns {Label}
 */
function squeezed(text, tallest, widest) {
	const label = standing(text, tallest);
	if (label.width <= widest) return label;
	const twoLines = STANDING.first + STANDING.further;
	if (widest >= twoLines)
		return { text: endsOf(text, tallest).join(" "), width: twoLines, lines: 2 };
	return { text: shortened(text, tallest), width: STANDING.first, lines: 1 };
}

/**
 * @param {string[]} rewards Each once.
 * @param {number} widest A wider one gets a key.
 * @param {number} widestLying A wider one stands.
 */
function labelRewards(rewards, widest, widestLying) {
	const keyed = rewards.filter((reward) => lying(reward).width > widest);
	/** @param {string} reward */
	const labelOf = (reward) => {
		const key = keyed.indexOf(reward);
		if (key >= 0) return lying(keyed.length === 1 ? "★" : letters(key));
		return lying(reward).width > widestLying ? standing(reward) : lying(reward);
	};
	return new Map(rewards.map((reward) => [reward, labelOf(reward)]));
}

/**
 * @param {number} room The width that the ladder has.
 * @param {number} height
 * @param {string[]} names
 * @param {string[]} bottom Empty where it is covered.
 * @param {string[]} rewards Each that may lie under the ladder, once.
 */
export function chooseSetting(room, height, names, bottom, rewards) {
	const areNarrow = names.every((name) => lying(name).width <= NARROW);
	const isCrowded = bottom.includes("") || rewards.some((it) => lying(it).width > WIDEST.reward);
	// The lowest height at which nearly all can stand, so that one long name does not raise the rest.
	const tallest = [TALLEST.crowded, ...(isCrowded ? [] : [TALLEST.alone])].find((length) => {
		const standers = names.filter((name) => standing(name, length).lines > 0);
		return standers.length >= SHARE_STANDING * names.length;
	});
	const share = names.length <= ALWAYS_WHOLE ? room / names.length : NARROW;
	const utmost = height < LOW_LADDER ? TALLEST.crowded : TALLEST.alone;
	const settings = PLANS.map((plan) => {
		const nameLabels = names.map((name) => {
			if (plan.shortens && lying(name).width > share) return squeezed(name, utmost, share);
			return plan.stands && tallest && !areNarrow ? standing(name, tallest) : lying(name);
		});
		const narrowest = Math.min(...nameLabels.map(({ width }) => width));
		const limit = plan.hasKeys ? Math.max(SHORT_REWARD, narrowest) : WIDEST.reward;
		const isLastResort = plan.stands && plan.hasKeys && narrowest <= NARROW;
		const rewardLabels = labelRewards(
			rewards,
			limit,
			isLastResort ? Math.max(narrowest, 2) : Infinity,
		);
		// A covered column has room for any reward, so that its width gives nothing away.
		const widest = Math.max(0, ...[...rewardLabels.values()].map(({ width }) => width));
		const needs = nameLabels.map(({ width }, column) =>
			Math.max(width, rewardLabels.get(bottom[column])?.width ?? widest),
		);
		return { nameLabels, rewardLabels, needs };
	});
	const fitting = settings.find(({ needs }) => sum(needs) <= room);
	const { nameLabels, rewardLabels, needs } = fitting ?? settings[PLANS.length - 1];
	const length = Math.min(room, names.length * WIDEST.column);
	const areShort = [...names, ...rewards].every((it) => lengthOf(it, 1) <= GROWTH.longest);
	const scale = areShort ? Math.max(1, Math.min(length / sum(needs), GROWTH.largest)) : 1;
	const widths = spread(needs, Math.max(length / scale, fitting ? sum(needs) : 0));
	return { nameLabels, rewardLabels, widths, scale, isWhole: Boolean(fitting) };
}
