// The page's own words: in the language that was chosen, or else in the browser's.

import { spellsBlank } from "../connection/lines.js";
import { load, save } from "../connection/storage.js";
import { english } from "./en.js";
import { korean } from "./ko.js";

const FEW_NAMES = 10;

const wishes = [
	new URLSearchParams(location.search).get("lang"),
	load("localStorage", "language"),
	...navigator.languages,
];

export const language = wishes.find((tag) => /^(ko|en)\b/.test(tag))?.startsWith("ko")
	? "ko"
	: "en";
export const words = language === "ko" ? korean : english;

/** Loads the page again in the other language. A seat is taken back, as after any reload. */
export function switchLanguage() {
	const other = language === "ko" ? "en" : "ko";
	save("localStorage", "language", other);
	dispatchEvent(new Event("switchlanguage"));
	location.replace(`${location.pathname}?lang=${other}${location.hash}`);
}

/** A miss reads in the viewer's language, whichever the host typed. @param {string} reward */
export const rewardText = (reward) => (spellsBlank(reward) ? words.blank : reward);

/**
 * Some names, and how many go unnamed.
 * @param {string[]} names
 * @param {number} more
 */
export function someOf(names, more) {
	if (names.length === 0) return words.people(more);
	return more ? `${names.join(", ")} ${words.others(more)}` : names.join(", ");
}

/** The first of a list that may be long. @param {string[]} names */
export const few = (names, most = FEW_NAMES) =>
	someOf(names.slice(0, most), Math.max(0, names.length - most));

/**
 * The server's words, unless the page has some that point to its own buttons.
 * @param {import("../connection/events.js").Fault} fault
 */
export function explain({ code, cause = code, brief, away }) {
	if (code === "name_taken") return away ? words.nameHeldAway : words.nameHeld;
	return /** @type {Record<string, string>} */ (words.errors)[cause] ?? (brief || words.refused);
}

document.documentElement.lang = language;
