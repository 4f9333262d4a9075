// A draw in words: the headline above the ladder, the list below it, and what a screen reader says.

import { h } from "../ui/dom.js";
import { groupText } from "../state/outcome.js";
import { words } from "../words/words.js";

/** @import { Group, Result } from "../connection/events.js" */
/** @import { Outcome } from "../state/outcome.js" */

/** A headline names at most this many winners. */
const FEW_WINNERS = 3;

export class Scoreboard {
	headline = h("div", "headline");
	list = h("dl", "results");
	speech = h("p", { class: "unseen", role: "status" });

	/** @param {string} caption @param {string} text */
	announce(caption, text, className = "") {
		if (this.headline.textContent === caption + text) return;
		this.headline.replaceChildren(h("p", className, h("span", {}, caption), h("strong", {}, text)));
	}

	clear() {
		for (const part of [this.headline, this.list, this.speech]) part.replaceChildren();
	}

	/** @param {Outcome} outcome @param {Result[]} latest @param {string} me */
	show(outcome, latest, me) {
		const groups = outcome.groups();
		const own = outcome.rewards.get(me);
		const winners =
			latest.length === 1 ? latest : latest.filter((it) => !outcome.blanks.has(it.reward));
		const isOnePrize = new Set(winners.map(({ reward }) => reward)).size === 1;
		if (own !== undefined) {
			this.announce(words.ownResult(me), own, outcome.blanks.has(own) ? "own blank" : "own");
		} else if (isOnePrize && winners.length <= FEW_WINNERS) {
			this.announce(
				"",
				`${winners.map(({ name }) => name).join(", ")} → ${winners[0].reward}`,
				outcome.blanks.has(winners[0].reward) ? "news blank" : "news",
			);
		} else {
			this.announce("", words.resultsAreOut);
		}

		const rows = groups.map((group) => row(group, outcome.blanks.has(group.reward), me));
		if (outcome.omitted)
			rows.push(
				h("div", "blank", h("dt", {}, "…"), h("dd", {}, words.moreRewards(outcome.omitted))),
			);
		this.list.replaceChildren(...rows);

		const said =
			latest.length === 1 ? [`${latest[0].name}: ${latest[0].reward}`] : groups.map(groupText);
		if (latest.some(({ name }) => name === me)) said.unshift(`${words.ownResult(me)}: ${own}`);
		this.speech.textContent = said.join(". ");
	}
}

/** @param {Group} group @param {boolean} isBlank @param {string} me */
function row({ reward, names, count }, isBlank, me) {
	const people = names.map((name) => h(name === me ? "mark" : "span", {}, name));
	const unnamed = count - names.length;
	if (unnamed)
		people.push(h("span", {}, names.length ? words.others(unnamed) : words.people(count)));
	const spaced = people.flatMap((person) => [person, " "]);
	return h("div", isBlank ? "blank" : "", h("dt", {}, reward), h("dd", {}, ...spaced));
}
