// Tells one draw: the ladder first, then each path, and only then the result that it leads to.

import { Outcome, winnersOf } from "../state/outcome.js";
import { Watchable } from "../state/watchable.js";
import { fill, h, onResize } from "../ui/dom.js";
import { pause } from "../ui/time.js";
import { rewardText, words } from "../words/words.js";
import { FEW_WINNERS, Headline, giftOf, newsOf } from "./headline.js";
import { Ladder, MANY_PATHS_MS, ONE_PATH_MS } from "./ladder.js";

/** @import { Picture, Result, Reveal } from "../connection/events.js" */
/** @import { Viewer } from "./ladder.js" */
/**
 * @typedef {Map<string, Picture>} Parts For some players, the part of a big ladder with their path.
 */

/** Above this many players a ladder is not seen whole, and nobody reveals their own result. */
export const CROWD = 30;

const BETWEEN_WINNERS_MS = 900;

export class Stage extends Watchable {
	headline = new Headline();
	frame = h("div", "frame");
	outcome = new Outcome();
	/** Rises whenever the outcome grows. */
	edition = 0;
	/** Whether each result is the person to whom its player gives. */
	isRing = false;
	/** @type {Ladder | undefined} */
	ladder;
	/** The picture that came first, which holds the viewer's own path. @type {Picture | undefined} */
	home;
	#viewer;
	/** @type {Set<string>} */
	#stressed = new Set();
	/** @type {Map<number, string>} */
	#uncovered = new Map();

	/** @param {Viewer & {keepsOwnResult: boolean}} viewer */
	constructor(viewer) {
		super();
		this.#viewer = viewer;
		onResize(this.frame, () => this.ladder?.fit());
	}

	get ownResult() {
		return this.outcome.rewards.get(this.#viewer.me);
	}

	clear() {
		this.outcome = new Outcome();
		this.edition += 1;
		this.ladder = this.home = undefined;
		this.#stressed.clear();
		this.#uncovered.clear();
		fill(this.frame);
		this.changed();
	}

	/** Shows a new ladder, or another part of the same one. @param {Picture} picture */
	show(picture, cutFor = "") {
		this.home ??= picture;
		const centred = picture === this.home ? this.#viewer.me : cutFor;
		this.ladder = new Ladder(picture, this.#viewer, centred);
		fill(this.frame, [this.ladder.element]);
		// The watchers put it in view, and only then can it be measured.
		this.changed();
		this.#paint();
		this.ladder.centre(centred);
		this.changed();
	}

	/**
	 * These show when the ladder is next painted.
	 * @param {{column: number, reward: string}[]} rewards
	 */
	uncover(rewards) {
		for (const { column, reward } of rewards) this.#uncovered.set(column, reward);
	}

	/**
	 * Adds results without a word, and leaves the headline and the view alone.
	 * @param {Reveal} reveal
	 */
	add(reveal) {
		this.outcome.add(reveal);
		this.edition += 1;
		this.#paint();
		this.changed();
	}

	/**
	 * Runs the paths of a reveal, in a way that does not give it away.
	 * @param {Reveal} reveal
	 * @param {number} pace The share of the usual time to take.
	 * @param {Parts} parts
	 */
	async run(reveal, pace = 1, parts = new Map()) {
		const { me, keepsOwnResult } = this.#viewer;
		if (!this.home) return;
		if (!keepsOwnResult || this.ownResult === undefined) {
			this.headline.say({ text: words.drumroll, tone: "suspense" });
		}
		const fresh = reveal.results.filter(({ name }) => !this.outcome.rewards.has(name));
		const names = (fresh.length > 0 ? fresh : reveal.results).map(({ name }) => name);
		const winners = winnersOf(reveal).filter(({ name }) => names.includes(name));
		const isOnePath = names.length === 1 && !reveal.counts;
		const duration = pace * (isOnePath ? ONE_PATH_MS : MANY_PATHS_MS);
		const onlyRunner = isOnePath ? names[0] : "";
		const isCrowd = this.home.total > CROWD;
		const hasFewWinners = winners.length > 0 && winners.length <= FEW_WINNERS;
		// A covered reward that nobody asked for would be given away by starting from it.
		const isAboutOthers = !names.includes(me) && !reveal.own && !this.home.bottom.includes(null);

		if (isCrowd && hasFewWinners && (reveal.by_reward || isAboutOthers)) {
			await this.#climbInTurn(winners, pace, parts);
		} else if (reveal.by_reward) {
			await this.#climb(names, onlyRunner, duration);
		} else {
			const lead = names.includes(me) ? me : onlyRunner;
			this.#turnTo(lead, parts);
			// A summary names only the winners, so everyone runs.
			const runners = reveal.counts ? this.ladder?.picture.names : names;
			await this.ladder?.run(runners ?? [], { duration, lead });
		}
	}

	/**
	 * Says a reveal's results, and stresses their paths.
	 * @param {Reveal} reveal
	 * @param {Parts} parts
	 */
	tell(reveal, parts = new Map()) {
		const { me, keepsOwnResult } = this.#viewer;
		const names = reveal.results.map(({ name }) => name);
		const winners = winnersOf(reveal).map(({ name }) => name);
		const stressed = winners.length > 0 ? winners : names;
		const inView = stressed.find((name) => this.ladder?.hasRoute(name));
		const lead = names.includes(me) ? me : (inView ?? stressed[0]);
		this.#stressed = new Set(stressed);
		this.outcome.add(reveal);

		const news = this.isRing ? giftOf(reveal) : newsOf(reveal);
		const own = this.ownResult;
		if (own !== undefined && (keepsOwnResult || names.includes(me))) {
			const isAboutMe = stressed.length === 1 && stressed[0] === me;
			const above = this.isRing ? words.givesTo(me) : words.ownResult(me);
			const tone = this.outcome.blanks.has(own) ? "own blank" : "own";
			const below = isAboutMe ? "" : news?.text;
			this.headline.say({ above, text: rewardText(own), below, tone });
		} else {
			this.headline.say(news ?? { text: words.resultsAreOut });
		}
		this.#turnTo(lead, parts);
		this.add(reveal);
		if (lead === me || reveal.own) this.ladder?.centreEnd(lead);
		else if (this.ladder?.hasRoute(lead)) this.ladder.centre(lead);
	}

	/**
	 * Runs from the rewards up. In a crowd the names are hidden meanwhile.
	 * @param {string[]} names
	 * @param {string} lead
	 * @param {number} duration
	 */
	async #climb(names, lead, duration) {
		this.ladder?.veil((this.home?.total ?? 0) > CROWD);
		await this.ladder?.run(names, { duration, lead, isUpward: true });
		this.ladder?.veil(false);
	}

	/**
	 * The winners of a crowd are far apart, so they are found one by one.
	 * @param {Result[]} winners
	 * @param {number} pace
	 * @param {Parts} parts
	 */
	async #climbInTurn(winners, pace, parts) {
		for (const [index, winner] of winners.entries()) {
			if (index > 0) await pause(pace * BETWEEN_WINNERS_MS);
			this.#turnTo(winner.name, parts);
			await this.#climb([winner.name], winner.name, pace * ONE_PATH_MS);
			this.add({ results: [winner], blanks: [] });
		}
	}

	/**
	 * Shows the part with a player's path, if another is showing.
	 * @param {string} name
	 * @param {Parts} parts
	 */
	#turnTo(name, parts) {
		if (!name || this.ladder?.hasRoute(name)) return;
		const part = name === this.#viewer.me ? this.home : parts.get(name);
		if (part) this.show(part, name);
	}

	#paint() {
		this.ladder?.paint(this.outcome, this.#stressed, this.#uncovered);
	}
}
