// What a member should know when no draw is on the stage, and after a restart.

import { button } from "../ui/buttons.js";
import { fill, h, write } from "../ui/dom.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

/** @param {Room} room @param {import("../state/restart.js").Restart} restart */
export function restartCard(room, restart) {
	const text = h("p");
	const ok = button(words.ok, () => restart.dismiss());
	const element = h("section", { class: "card restart", role: "alert" }, text, ok);
	function render() {
		const { news } = restart;
		element.hidden = news?.room !== room.name;
		fill(text, [h("b", {}, words.rejoined), "\n", news?.lines.join("\n") ?? ""]);
	}
	restart.watch(render);
	room.watchFor(() => [room.name], render);
	return element;
}

/** Says whose room a stand-in hosts, and gives its owner the way back. @param {Room} room */
export function standInCard(room) {
	const { ownership } = room;
	const text = h("p");
	const takeOver = button(words.takeOver, () => report(ownership.claim()), "primary");
	const element = h("section", "card stand-in", text, takeOver);
	room.watch(() => {
		const { owner, hasStandIn, mayTakeOver } = ownership;
		takeOver.hidden = !mayTakeOver || !(hasStandIn || !room.host);
		element.hidden = takeOver.hidden && !room.isStandIn;
		write(text, takeOver.hidden ? words.standingIn(owner) : words.yourRoom);
	});
	return element;
}

/** @param {Room} room */
function waitingText({ isHost, isPlayer, host }) {
	if (isHost) return "";
	if (!isPlayer) return words.watchingOnly;
	return host ? words.waitingFor(host) : words.waitingForAnyHost;
}

/** @param {Room} room */
function lastText({ activity: { last } }) {
	if (last?.what === "cancelled") return words.cancelled;
	return last?.what === "draw" && last.void ? words.voided(`#${last.id}`) : "";
}

/** @param {import("../stage/show.js").Show} show */
export function waitingCard(show) {
	const { room } = show;
	const element = h("p", { class: "card waiting", role: "status" });
	show.watch(() => {
		const isStageEmpty = (!show.draw || show.draw.isPast) && !show.crossing;
		const lines = [lastText(room), room.activity.secret ? "" : waitingText(room)].filter(Boolean);
		element.hidden = !isStageEmpty || lines.length === 0;
		write(element, lines.join("\n"));
	});
	return element;
}

/** The next prize of the host's list, for guests. @param {import("../stage/show.js").Show} show */
export function upNextLine(show) {
	const { room } = show;
	const element = h("p", "up-next");
	show.watch(() => {
		const { reward, left = 0, groups = [] } = room.upNext ?? {};
		element.hidden = !reward || room.isHost || show.isBusy || room.phase !== "idle";
		write(
			element,
			[words.upNext(reward ?? "", left), groups.join(", ")].filter(Boolean).join(" · "),
		);
	});
	return element;
}
