// "Is this you?": the listed names that are close to one that was typed.

import { button } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { words } from "../words/words.js";

/** @param {string[]} near @param {(name: string) => unknown} choose */
export function nearNames(near, choose) {
	if (near.length === 0) return [];
	const choices = near.map((name) => button(name, () => choose(name), "primary"));
	return [h("b", { role: "alert" }, words.whichAreYou), ...choices];
}
