// Who got what, as the rows of a list.

import { fill, h } from "../ui/dom.js";
import { rewardText, words } from "../words/words.js";

/** @import { Group } from "../state/outcome.js" */

/** @param {Group} group @param {string} me */
function resultRow({ reward, names, count, isBlank }, me) {
	const people = names.map((name) => h(name === me ? "mark" : "span", {}, name));
	const unnamed = count - names.length;
	if (unnamed > 0) {
		people.push(h("small", {}, names.length > 0 ? words.others(unnamed) : words.people(count)));
	}
	const spaced = people.flatMap((person) => [person, " "]);
	return h("div", isBlank ? "blank" : "", h("dt", {}, rewardText(reward)), fill(h("dd"), spaced));
}

/** @param {import("../state/outcome.js").Outcome} outcome @param {string} me */
export function resultRows(outcome, me) {
	const rows = outcome.groups().map((group) => resultRow(group, me));
	if (outcome.omitted > 0) {
		rows.push(h("div", "blank", h("dt", {}, "…"), h("dd", {}, words.moreRewards(outcome.omitted))));
	}
	return rows;
}
