// The page's own words, in the first of the browser's languages that it knows.

import { english } from "./en.js";
import { korean } from "./ko.js";

const preferred = navigator.languages.find((tag) => /^(ko|en)\b/.test(tag));

export const language = preferred?.startsWith("ko") ? "ko" : "en";
export const words = language === "ko" ? korean : english;

/** Some names, and how many go unnamed. @param {string[]} names @param {number} more */
export const someOf = (names, more) =>
	names.length === 0
		? words.people(more)
		: names.join(", ") + (more ? ` ${words.others(more)}` : "");

document.documentElement.lang = language;
