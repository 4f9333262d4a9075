// The search of formats 3 and 4, which puts players in a ring or in teams under rules.

import { pause } from "../ui/time.js";
import { byDigits, hash } from "./hash.js";

/** @import { Receipt } from "../connection/events.js" */
/** @typedef {Map<number, number>[]} Costs For each player, what some others cost as neighbours. */

const APART_COST = 1e9;
const MENDED_FORMAT = 4;
const PASSES = 10;
const MOST_ATTEMPTS = 100;
const PAIRS_TO_TRY = 1e6;
const MANY_PLAYERS = 100;

/** @param {Receipt} receipt @returns {Costs} */
function costsOf({ names, apart = [], earlier = [] }) {
	/** @type {Costs} */
	const costs = names.map(() => new Map());
	/** @param {number[][]} sets @param {(cost: number) => number} raise */
	const raisePairs = (sets, raise) => {
		for (const set of sets) {
			for (const a of set) {
				for (const b of set) if (a !== b) costs[a].set(b, raise(costs[a].get(b) ?? 0));
			}
		}
	};
	raisePairs(earlier, (square) => (Math.sqrt(square) + 1) ** 2);
	raisePairs(apart, () => APART_COST);
	return costs;
}

class Ring {
	/** @param {number[]} players By place. @param {Costs} costs */
	constructor(players, costs) {
		this.players = players;
		this.costs = costs;
	}

	/** @param {number} place */
	#playerAt(place) {
		return this.players[(place + this.players.length) % this.players.length];
	}

	/** @param {number} i @param {number} j */
	#swap(i, j) {
		[this.players[i], this.players[j]] = [this.players[j], this.players[i]];
	}

	/** @param {number} place */
	costAt(place) {
		const own = this.costs[this.players[place]];
		return (own.get(this.#playerAt(place - 1)) ?? 0) + (own.get(this.#playerAt(place + 1)) ?? 0);
	}

	/** @param {number} i @param {number} j */
	swapUnlessDearer(i, j) {
		const before = this.costAt(i) + this.costAt(j);
		this.#swap(i, j);
		if (this.costAt(i) + this.costAt(j) > before) this.#swap(i, j);
	}

	/** @param {number} i @param {number} j */
	#mayMeet(i, j) {
		return this.costs[this.#playerAt(i)].get(this.#playerAt(j)) !== APART_COST;
	}

	/** Parts the neighbours who must be apart, and says whether it could. */
	mend() {
		const { players } = this;
		const places = [...players.keys()];
		for (;;) {
			const broken = places.find((i) => !this.#mayMeet(i, i + 1));
			if (broken === undefined) return true;
			players.push(...players.splice(0, broken));
			const last = places.slice(2, -1).find((j) => this.#mayMeet(0, j) && this.#mayMeet(1, j + 1));
			if (last === undefined) return false;
			players.splice(1, last, ...players.slice(1, last + 1).reverse());
		}
	}

	/** @param {number} place @param {Receipt} receipt */
	resultAt(place, { names }) {
		return names[this.#playerAt(place + 1)];
	}
}

class Teams {
	/** For each place, what every player would cost in its team. A team's places share one row. */
	#rows;

	/** @param {number[]} players By place. @param {Costs} costs @param {string[]} teams By place. */
	constructor(players, costs, teams) {
		this.players = players;
		this.costs = costs;
		const rows = new Map(
			[...new Set(teams)].map((team) => [team, new Float64Array(players.length)]),
		);
		this.#rows = teams.map((team) => /** @type {Float64Array} */ (rows.get(team)));
		for (const place of players.keys()) this.#count(place, 1);
	}

	/** Adds the player at a place to its team's row, or takes them out. @param {number} place @param {1 | -1} sign */
	#count(place, sign) {
		const row = this.#rows[place];
		this.costs[this.players[place]].forEach((cost, other) => (row[other] += sign * cost));
	}

	/** @param {number} place */
	costAt(place) {
		return this.#rows[place][this.players[place]];
	}

	/** @param {number} i @param {number} j */
	swapUnlessDearer(i, j) {
		if (this.#rows[i] === this.#rows[j]) return;
		const [a, b] = [this.players[i], this.players[j]];
		const after = this.#rows[j][a] + this.#rows[i][b] - 2 * (this.costs[a].get(b) ?? 0);
		if (after > this.costAt(i) + this.costAt(j)) return;
		for (const place of [i, j]) this.#count(place, -1);
		[this.players[i], this.players[j]] = [b, a];
		for (const place of [i, j]) this.#count(place, 1);
	}

	/** @param {number} place @param {Receipt} receipt */
	resultAt(place, { rewards }) {
		return rewards[place];
	}
}

/** @param {Receipt} receipt @param {Costs} costs @param {string} key @param {number} number */
async function attempt({ kind, names, rewards, groups = [] }, costs, key, number) {
	const lots = names.map(
		(name, column) =>
			hash(`${key}\n${groups[column] ?? ""}\n${number}`) + hash(`${key}\n${name}\n${number}`),
	);
	const players = [...names.keys()].sort((a, b) => byDigits(lots[a], lots[b]));
	const seating = kind === "ring" ? new Ring(players, costs) : new Teams(players, costs, rewards);
	for (let pass = 0; pass < PASSES; pass++) {
		for (const i of players.keys()) {
			for (let j = 0; j < players.length && seating.costAt(i) > 0; j++) {
				if (i !== j && groups[players[i]] === groups[players[j]]) seating.swapUnlessDearer(i, j);
			}
		}
		// A pass among hundreds is long enough for the page to need a turn.
		if (players.length > MANY_PLAYERS) await pause(0);
	}
	// Each pair of neighbours is counted from both sides.
	const cost = players.reduce((sum, _, place) => sum + seating.costAt(place), 0) / 2;
	return { seating, cost };
}

/**
 * What each player must have got. It is empty if the rules cannot be kept, or the format is wrong.
 * @param {Receipt} receipt
 * @param {string} key
 */
export async function seat(receipt, key) {
	const costs = costsOf(receipt);
	const attempts = Math.min(MOST_ATTEMPTS, Math.floor(PAIRS_TO_TRY / receipt.names.length ** 2));
	let best = await attempt(receipt, costs, key, 1);
	for (let number = 2; number <= attempts && best.cost > 0; number++) {
		const tried = await attempt(receipt, costs, key, number);
		if (tried.cost < best.cost) best = tried;
	}
	const { seating, cost } = best;
	const breaksARule = cost >= APART_COST;
	if (breaksARule !== (receipt.format === MENDED_FORMAT)) return [];
	if (breaksARule && !(seating instanceof Ring && seating.mend())) return [];

	/** @type {string[]} */
	const results = [];
	for (const [place, player] of seating.players.entries()) {
		results[player] = seating.resultAt(place, receipt);
	}
	return results;
}
