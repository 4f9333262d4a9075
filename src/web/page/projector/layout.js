// What goes where on the wall, for the scene that is up and for what the evening still holds.

import { tallyText } from "../state/outcome.js";
import { prizeGroups } from "./evening.js";
import { hall } from "./words.js";

/** @import { Lineup } from "./podium.js" */
/** @import { Programme } from "./programme.js" */
/** @import { Wording } from "./sign.js" */

/**
 * The name by which the style sheet knows what the wall shows.
 * @param {Programme} programme
 * @param {boolean} hasWins
 */
export function layoutOf({ sequence, wantsWinners, upNext, envelopes }, hasWins) {
	const { name } = sequence.scene;
	const isRecap = name === "recap" || wantsWinners.isOn;
	if (isRecap && hasWins) return upNext?.reward ? "winners" : "finale";
	if (name !== "rest" && name !== "recap") return name;
	if (hasWins && upNext?.reward) return "next";
	if (envelopes) return "envelopes";
	if (!hasWins) return "gathering";
	return upNext ? "finale" : "winners";
}

/**
 * The list at the side: the results of the ladder beside it, or else the winners so far.
 * @param {Programme} programme
 * @param {string} layout
 * @returns {Lineup}
 */
export function sideOf({ sequence, wins }, layout) {
	const { round, rewards } = sequence.scene.parts;
	const results = layout === "ladder" ? (round?.groups() ?? []) : [];
	if (results.length > 0) return { title: hall.results, groups: results, className: round?.kind };
	const isShown = !["gathering", "winners", "finale"].includes(layout);
	const earlier = wins.filter(({ id, reward }) => {
		const isOnPodium = layout === "podium" && id === round?.id;
		return !(isOnPodium && (rewards?.includes(reward) ?? true));
	});
	return { title: hall.soFar, groups: isShown ? prizeGroups(earlier) : [], className: "winners" };
}

/**
 * What the evening still holds, where the scene does not say it.
 * @param {Programme} programme
 * @param {string} layout
 */
export function outlookOf({ sequence, upNext, envelopes }, layout) {
	const isAfterDraw = layout === "podium" && !sequence.scene.parts.rewards;
	if (!isAfterDraw && !["gathering", "winners", "next", "envelopes"].includes(layout)) return "";
	const lines = [];
	if (upNext?.reward && layout !== "next") {
		const prize = tallyText({ reward: upNext.reward, count: upNext.left });
		lines.push(hall.withGroups(`${hall.upNext} · ${prize}`, upNext.groups));
	}
	if (envelopes && layout !== "envelopes") {
		lines.push(hall.envelopes(envelopes.opened, envelopes.count));
	}
	return lines.join("\n");
}

/** @param {Programme} programme @param {string} layout @returns {Wording} */
export function posterOf({ sequence, upNext, envelopes }, layout) {
	if (layout === "next" && upNext?.reward) {
		const below = hall.withGroups(hall.winnerCount(upNext.left), upNext.groups);
		return { above: hall.upNext, text: upNext.reward, prize: upNext.reward, below };
	}
	if (layout === "envelopes" && envelopes) {
		const { kind, opened, count } = envelopes;
		const below = opened < count ? hall.openYours : "";
		return { above: hall.kinds[kind], text: hall.envelopes(opened, count), below, tone: "sealed" };
	}
	return sequence.scene.parts.wording ?? { text: "" };
}
