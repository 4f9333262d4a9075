// Tells one draw: the ladder first, then each path, and only then the result that it leads to.

import { h, wantsMotion } from "../ui/dom.js";
import { Ladder } from "./ladder.js";
import { Outcome } from "../state/outcome.js";
import { Scoreboard } from "./scoreboard.js";
import { words } from "../words/words.js";

/** @import { Events, Picture } from "../connection/events.js" */

const ONE_PATH_MS = 2600;
const MANY_PATHS_MS = 4200;

/**
 * What the viewer may do, which differs between a host, a guest, a projector and a solo game.
 * @typedef {object} Rights
 * @property {() => string} me
 * @property {(name?: string) => boolean} mayReveal That player's result, or else anyone's.
 * @property {(name: string) => unknown} onName
 * @property {(reward: string, name?: string) => unknown} onReward
 * @property {(name: string) => Promise<Picture | undefined>} [trace] Gets a player's part.
 */

export class Stage {
	outcome = new Outcome();
	/** @type {Ladder | undefined} */
	ladder;
	/** The picture that came first, which holds the viewer's own path. @type {Picture | undefined} */
	home;
	/** For buttons, directly under the ladder. */
	controls = h("div", "controls");
	#rights;
	#scoreboard = new Scoreboard();
	#frame = h("div", "frame");
	/** Whose results have arrived, shown or not. @type {Set<string>} */
	#received = new Set();
	#runs = 0;
	/** @type {(() => void)[]} */
	#watchers = [];

	/** @param {Rights} rights */
	constructor(rights) {
		this.#rights = rights;
		const { headline, list, speech } = this.#scoreboard;
		this.element = h(
			"section",
			{ class: "stage", hidden: "" },
			headline,
			this.#frame,
			this.controls,
			list,
			speech,
		);
	}

	get isRunning() {
		return this.#runs > 0;
	}

	/** Calls back after every change. @param {() => void} watcher */
	watch(watcher) {
		this.#watchers.push(watcher);
	}

	/** @param {string} name */
	isSecret(name) {
		return !this.#received.has(name);
	}

	clear() {
		this.outcome = new Outcome();
		this.ladder = this.home = undefined;
		this.#received.clear();
		this.#runs = 0;
		this.#scoreboard.clear();
		this.refresh();
	}

	/** Shows a new ladder, or another part of the same one. @param {Picture} picture */
	show(picture, cutFor = "") {
		const { me, mayReveal, onName, onReward } = this.#rights;
		if (!this.home && picture.bottom.length > 0) {
			this.#scoreboard.announce("", mayReveal() ? words.tapToReveal : words.ladderIsOut);
		}
		this.home ??= picture;
		if (picture === this.home) cutFor = me();
		this.ladder = new Ladder(picture, { me: me(), cutFor, onName, onReward });
		this.ladder.paint(this.outcome);
		this.#frame.replaceChildren(this.ladder.element);
		this.refresh();
		this.ladder.centre(cutFor);
	}

	/** @param {Events["results"]} event @param {boolean} isLive */
	async reveal(event, isLive) {
		const { outcome } = this;
		const me = this.#rights.me();
		const fresh = event.results.filter(({ name }) => this.isSecret(name));
		if (fresh.length === 0 && !event.counts) return;
		for (const { name } of fresh) this.#received.add(name);
		// Results that were only looked up do not move the picture.
		const movers = isLive || outcome.rewards.size === 0 ? fresh : [];
		const lead =
			movers.find(({ name }) => name === me) ??
			movers.find(({ reward }) => !event.blanks.includes(reward)) ??
			movers[0];

		this.#runs += 1;
		const isAnimated = isLive && wantsMotion();
		if (isAnimated && !outcome.rewards.has(me))
			this.#scoreboard.announce("", words.drumroll, "suspense");
		this.refresh();
		if (lead && !this.ladder?.hasRoute(lead.name)) {
			const part = lead.name === me ? this.home : await this.#rights.trace?.(lead.name);
			if (part && outcome === this.outcome) this.show(part, lead.name);
		}
		if (lead && isAnimated && outcome === this.outcome) {
			const names = fresh.map(({ name }) => name);
			await this.ladder?.run(names, lead.name, names.length > 1 ? MANY_PATHS_MS : ONE_PATH_MS);
		}
		// Another draw may have begun meanwhile.
		if (outcome !== this.outcome) return;
		this.#runs -= 1;
		outcome.add(event);
		this.ladder?.paint(outcome);
		if (lead && isLive) this.ladder?.centreEnd(lead.name);
		this.#scoreboard.show(outcome, fresh, me);
		this.refresh();
	}

	refresh() {
		const { mayReveal } = this.#rights;
		this.element.hidden = !this.ladder;
		this.element.classList.toggle("running", this.isRunning);
		this.ladder?.allow((name) => mayReveal(name) && this.isSecret(name), mayReveal());
		for (const watcher of this.#watchers) watcher();
	}
}
