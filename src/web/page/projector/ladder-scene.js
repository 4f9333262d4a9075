// The scene with the ladder: its headline, the ladder or the part that matters, and a legend.

import { barePicture, rowsOf } from "../stage/opening.js";
import { tallyText } from "../state/outcome.js";
import { Clock } from "../ui/clock.js";
import { fill, h, onResize, write } from "../ui/dom.js";
import { words } from "../words/words.js";
import { HallLadder } from "./ladder.js";
import { plainList } from "./lists.js";
import { Pager } from "./pager.js";
import { Sign } from "./sign.js";
import { hall } from "./words.js";

/** @import { Picture, Result } from "../connection/events.js" */
/** @import { Round } from "./round.js" */

const PAGE_MS = 5000;

export class LadderScene {
	headline = new Sign("headline", 2.6);
	/** Missing while a crowd has no path to show. @type {HallLadder | undefined} */
	ladder;
	/** While paths run, the view follows them. */
	isRunning = false;
	/** @type {Round | undefined} */
	#round;
	#frame = h("div", "frame");
	#notes = h("p", { class: "notes", role: "status" });
	#clock = new Clock();
	#part = h("p", "part");
	#legend = new Pager(1.15);
	#listed = "";
	/** @type {Map<number, string>} */
	#uncovered = new Map();
	/** @type {Set<string>} */
	#stressed = new Set();
	#turner = 0;
	element = h(
		"section",
		"stage",
		this.headline.element,
		this.#clock.element,
		this.#notes,
		this.#frame,
		this.#part,
		this.#legend.element,
	);

	constructor() {
		onResize(this.#frame, () => this.paint());
	}

	/** Whether the ladder is a part of a big one, which was cut for one path. */
	get showsPart() {
		return (
			this.ladder !== undefined && this.ladder.picture.names.length < this.ladder.picture.total
		);
	}

	/** @param {Round} round */
	begin(round) {
		this.#round = round;
		this.#uncovered.clear();
		this.#stressed.clear();
		write(this.#notes, "");
		this.#clock.show(0);
		this.showCrowd();
	}

	/** The first columns of a big ladder would look as if only they played. */
	showCrowd() {
		this.ladder = undefined;
		fill(this.#frame, [h("div", "crowd", h("p", {}, hall.playing(this.#round?.count ?? 0)))]);
		this.paint();
	}

	/** @param {Picture} picture @param {string} cutFor Whose whole path a part holds. */
	show(picture, cutFor = "") {
		const covered = this.#round?.draw.opening?.rewards.map(({ reward }) => reward) ?? [];
		this.ladder = new HallLadder(picture, covered, cutFor);
		fill(this.#frame, [this.ladder.element]);
		this.ladder.window.addEventListener("scroll", () => this.#sayPart());
		this.paint();
		this.#turnPagesLater();
	}

	/** The ladder before it is drawn, with a number in each gap. */
	showOpening() {
		const opening = this.#round?.draw.opening;
		if (opening && opening.names.length === opening.total) {
			this.show(barePicture(opening));
			const numbers = Array.from({ length: opening.gaps }, (_, gap) => h("span", {}, `${gap + 1}`));
			this.ladder?.middle.append(fill(h("div", "gaps"), numbers));
		}
		this.followOpening();
	}

	/** Shows the rungs and the last word, as far as the room has come. */
	followOpening() {
		if (!this.#round?.draw.opening) return;
		const { opening, placed, terms, wordFrom } = this.#round.draw;
		const rows = rowsOf(placed, opening.gaps);
		this.ladder?.lines.lay(rows, rows.length);

		const last = placed[placed.length - 1];
		const isLaying = opening.gaps > 0 && !terms;
		const progress = isLaying ? words.layingRungs : words.readyToDraw;
		this.headline.say({
			above: this.#round.subject,
			text: wordFrom ? words.awaitingWord(wordFrom) : progress,
			names: [wordFrom],
			below: last && isLaying ? words.placed(last.name, placed.length, opening.total) : "",
		});
		this.showNotes();
	}

	/** The last word stays for the whole reveal. */
	showNotes() {
		if (!this.#round?.draw.opening) return;
		const { word, wordFrom, wordDeadline } = this.#round.draw;
		this.#clock.show(wordFrom ? wordDeadline : 0);
		write(this.#notes, word ? words.wordOf(word.name, word.text) : "");
	}

	/** Shows the rewards that paths are about to climb from. @param {Result[]} results */
	uncover(results) {
		for (const { name, reward } of results) {
			const column = this.ladder?.landingOf(name);
			if (column !== undefined) this.#uncovered.set(column, reward);
		}
		this.paint();
	}

	/** Draws the paths that are out, and lets these stand out. @param {string[]} names */
	stress(names) {
		this.#stressed = new Set(names);
		this.paint();
		const inView = names.find((name) => this.ladder?.hasRoute(name));
		if (inView) this.ladder?.frame(inView);
		this.#listRewards();
		this.#turnPagesLater();
	}

	#turnPagesLater() {
		clearInterval(this.#turner);
		this.#turner = setInterval(() => {
			if (this.isRunning || this.showsPart || this.ladder?.isWhole) return;
			// The page stays until its legend has been read.
			if (!this.#legend.isRead) return;
			this.ladder?.turnPage();
			this.#listRewards();
		}, PAGE_MS);
	}

	#sayPart() {
		const { first = 0, total = 0 } = this.ladder?.picture ?? {};
		const [from, to] = this.ladder?.columnsInView ?? [1, 0];
		write(this.#part, to - from + 1 < total ? hall.part(first + from, first + to, total) : "");
	}

	paint() {
		if (!this.#round) return;
		this.ladder?.paint(this.#round.outcome, this.#stressed, this.#uncovered);
		this.#sayPart();
		this.#listRewards();
	}

	/** Lists what neither the ladder nor the headline spells out. */
	#listRewards() {
		if (!this.#round) return;
		const { draw, prizes, shortList } = this.#round;
		const keys = this.ladder?.keysInView ?? new Map();
		const unseen = draw.opening?.rewards ?? (this.ladder ? [] : prizes);
		const texts = new Map([...keys.keys()].map((reward) => [reward, reward]));
		if (!shortList) for (const tally of unseen) texts.set(tally.reward, tallyText(tally));
		const entries = [...texts].map(([reward, text]) => ({ key: keys.get(reward) ?? "", text }));
		if (JSON.stringify(entries) === this.#listed) return;
		this.#listed = JSON.stringify(entries);
		this.#legend.show(
			plainList("dl", "legend", entries, ({ key, text }) =>
				h("div", {}, h("dt", {}, key), h("dd", {}, text)),
			),
		);
	}
}
