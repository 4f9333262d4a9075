// One round as the hall is told it: what it is about, and the results that are out so far.

import { shortHash } from "../proof/seal.js";
import { Outcome, tallyText, total } from "../state/outcome.js";
import { few, rewardText, words } from "../words/words.js";
import { LONGEST_HEADING } from "./lists.js";
import { hall } from "./words.js";

/** @import { Events, Reveal, Tally } from "../connection/events.js" */
/** @import { Group } from "../state/outcome.js" */
/** @import { Draw } from "../state/draw.js" */
/** @import { Lineup } from "./podium.js" */
/** @import { Wording } from "./sign.js" */

/** A longer list of rewards is left out of a headline, or of a poster. */
const LONGEST_SUBJECT = 40;
const LONGEST_BILL = 200;
/** A headline names at most so many people. */
const MOST_NAMES = 3;

export class Round {
	outcome = new Outcome();
	/** The rewards that are no blanks, as far as the server names them. @type {Tally[]} */
	prizes = [];
	/** Who gave this prize back, if it is drawn again. */
	forfeitedBy = "";
	sittingOut = 0;
	hasTickets = false;
	/**
	 * How a gift exchange changed after it was drawn.
	 * @type {{changes: {giver: string, receiver: string}[], removed: string[]}}
	 */
	ringChange = { changes: [], removed: [] };

	#announced;

	/** @param {Draw} draw @param {number} count Of its players. */
	constructor(draw, count) {
		this.draw = draw;
		this.kind = draw.kind;
		this.#announced = count;
	}

	/** How many play. Someone who was removed from a ring is still on its ladder. */
	get count() {
		const { picture } = this.draw;
		return picture ? picture.total - this.ringChange.removed.length : this.#announced;
	}

	/** Zero until its first results. */
	get id() {
		return this.draw.id;
	}

	get givesPrizes() {
		return this.kind === "prize";
	}

	/** What is drawn, if it can be said in a line. */
	get shortList() {
		const tallies = this.draw.opening?.rewards ?? this.prizes;
		const list = tallies.map(tallyText).join(", ");
		return tallies.length === 1 || list.length <= LONGEST_SUBJECT ? list : "";
	}

	get subject() {
		return (this.givesPrizes && this.shortList) || hall.kinds[this.kind] || "";
	}

	/** How many play, and for how many prizes if that is known. */
	get odds() {
		const isOnePrize = this.prizes.length === 1;
		return isOnePrize ? hall.odds(total(this.prizes), this.count) : hall.playing(this.count);
	}

	/** The small print. */
	get rules() {
		const { opening, terms } = this.draw;
		const rules = [
			this.sittingOut > 0 ? hall.sittingOut(this.sittingOut) : "",
			this.hasTickets ? hall.ticketsCount : "",
			opening && terms ? `${words.terms} ${shortHash(terms)}` : "",
		];
		return rules.filter(Boolean).join(" · ");
	}

	/**
	 * The poster before the ladder.
	 * @param {Events["up_next"]} [upNext] It says whom a listed prize is for.
	 * @returns {Wording}
	 */
	bill(upNext) {
		const { prizes, forfeitedBy, odds } = this;
		const list = prizes.length === 1 ? prizes[0].reward : prizes.map(tallyText).join("\n");
		const text = this.givesPrizes && list && list.length <= LONGEST_BILL ? list : this.subject;
		const prize = this.givesPrizes && prizes.length === 1 ? list : "";
		if (forfeitedBy) {
			return { above: hall.drawnAgain, text, prize, below: hall.forfeited(forfeitedBy) };
		}
		const names = prizes.map(tallyText).filter(({ length }) => length <= LONGEST_HEADING);
		return {
			above: this.draw.isSecret ? hall.revealing : hall.nowDrawing,
			text,
			names,
			prize,
			below: hall.withGroups(odds, upNext?.reward === prize ? upNext.groups : []),
		};
	}

	/** A reveal in one line, if it can be told in one. @param {Reveal} reveal @returns {Wording} */
	newsOf({ results, blanks }) {
		const told = results.map(({ name, reward }) => ({ name, reward: this.#final(name, reward) }));
		const winners = told.filter(({ reward }) => !blanks.includes(reward));
		const people = winners.length > 0 ? winners : told;
		const rewards = new Set(people.map(({ reward }) => reward));
		const above = this.subject;
		if (rewards.size !== 1 || (winners.length === 0 && told.length > MOST_NAMES)) {
			return { above, text: hall.results };
		}
		const names = people.map(({ name }) => name);
		const who = names.length > MOST_NAMES ? hall.winnerCount(names.length) : names.join(", ");
		const isAllSaid = winners.length > 0 && this.prizes.length === 1;
		return {
			above: isAllSaid ? "" : above,
			text: `${who} → ${rewardText(people[0].reward)}`,
			names: names.length > MOST_NAMES ? [] : names,
			below: this.#ringNote(names),
			tone: winners.length > 0 ? "news" : "news blank",
		};
	}

	/** Who got what so far. A gift exchange has a group for each giver. @returns {Group[]} */
	groups() {
		if (this.kind === "ring") return this.#ring();
		// A reveal in steps does not keep the order in which the host typed the prizes.
		const typed = this.prizes.map(({ reward }) => reward);
		/** @param {Group} group */
		const place = ({ reward }) => (typed.includes(reward) ? typed.indexOf(reward) : typed.length);
		return this.outcome.groups().sort((a, b) => place(a) - place(b));
	}

	/**
	 * What the podium shows.
	 * @param {string[]} [rewards] Only these, if not all.
	 * @returns {Lineup}
	 */
	lineup(rewards) {
		const all = this.groups().filter(({ reward }) => rewards?.includes(reward) ?? true);
		const won = all.filter(({ isBlank }) => !isBlank);
		// Where most win, the few blanks are the news.
		const isLucky = won.length > 0 && (rewards !== undefined || 2 * total(won) <= this.count);
		const groups = isLucky ? won : all;
		if (this.kind === "ring") {
			const note = this.#ringNote(this.ringChange.removed) || hall.giverToReceiver;
			return { title: this.subject, groups, note, className: "ring" };
		}
		if (!this.givesPrizes) return { title: this.subject, groups: all };
		const odds =
			won.length > 0 && total(won) < this.count
				? hall.odds(total(won), this.count)
				: hall.playing(this.count);
		const note = this.forfeitedBy ? hall.inPlaceOf(this.forfeitedBy) : odds;
		return { title: isLucky ? hall.congratulations : hall.results, groups, note };
	}

	/** Each receiver gives next, so the list reads as one chain. */
	#ring() {
		const left = new Map(this.outcome.rewards);
		for (const name of this.ringChange.removed) left.delete(name);
		/** @type {Group[]} */
		const groups = [];
		for (let giver of [...left.keys()]) {
			while (left.has(giver)) {
				const receiver = this.#final(giver, left.get(giver) ?? "");
				groups.push({ reward: giver, names: [receiver], count: 1 });
				left.delete(giver);
				giver = receiver;
			}
		}
		return groups;
	}

	/** The ladder is as it was drawn, but a giver may have taken over another's receiver. */
	#final(name = "", reward = "") {
		return this.ringChange.changes.find(({ giver }) => giver === name)?.receiver ?? reward;
	}

	/** Says who left, if that concerns any of these people. @param {string[]} names */
	#ringNote(names) {
		const { changes, removed } = this.ringChange;
		const concerned = [...removed, ...changes.map(({ giver }) => giver)];
		if (!names.some((name) => concerned.includes(name))) return "";
		return hall.leftRing(few(removed, MOST_NAMES));
	}
}
