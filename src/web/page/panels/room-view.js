// Lays out the page of a member.

import { pathOf } from "../connection/address.js";
import { chatPanel } from "./chat.js";
import { button, card, h, wantsMotion } from "../ui/dom.js";
import { pastDraws } from "./history.js";
import { hostPanel } from "./host.js";
import { invitation } from "./invitation.js";
import { copy } from "../ui/keep.js";
import { roomStage } from "../stage/room-stage.js";
import { rosterPanel } from "./roster.js";
import { seal } from "./seal.js";
import { addStageControls } from "./stage-controls.js";
import { words } from "../words/words.js";

/** @param {import("../state/room.js").Room} room @param {() => void} onLeave */
export function roomView(room, onLeave) {
	const stage = roomStage(room);
	addStageControls(room, stage);
	const title = h("h1", { tabindex: -1 });
	const count = h("p", "count");
	const waiting = h("p", { class: "card waiting", role: "status" });
	const { warning, line } = seal(room);
	const invite = invitation(room);
	const projector = h("a", { class: "button", target: "_blank" }, words.projector);
	const copyLink = button(words.copyLink, () => copy(invite.link.textContent ?? ""));

	stage.watch(() => {
		title.textContent = room.name;
		count.textContent = words.people(room.count) + (room.isLocked ? ` · ${words.lockedTag}` : "");
		projector.href = `${pathOf(room.name)}/screen`;
		waiting.hidden = room.isHost || stage.ladder !== undefined;
		const status = room.phase === "idle" ? words.waitingFor(room.host) : words.preparing;
		if (waiting.textContent !== status) waiting.textContent = status;
	});
	room.on("round", ({ state }) => {
		const isTyping = document.activeElement?.matches("input");
		if (state === "started" && !room.isHost && !isTyping) scrollToTop();
	});
	room.on("ladder", (picture) => {
		if (picture !== stage.home || !room.isHost || room.connection.isReplaying) return;
		// The button that started the draw has just been hidden.
		stage.ladder?.element.focus({ preventScroll: true });
		scrollToTop();
	});

	return h(
		"main",
		"room",
		h("header", {}, title, count, button(words.leave, onLeave, "quiet")),
		h("div", "column", warning, waiting, stage.element, hostPanel(room, stage)),
		h(
			"div",
			"column",
			rosterPanel(room),
			card(words.invite, invite.element, h("div", "row", copyLink, projector)),
			chatPanel(room),
			card(words.fairness, line, h("p", "hint", words.sealHint), pastDraws(room)),
		),
	);
}

const scrollToTop = () => scrollTo({ top: 0, behavior: wantsMotion() ? "smooth" : "instant" });
