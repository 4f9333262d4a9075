// A secret draw that waits: a member's own envelope, and the host's ways to look after the rest.

// With this the bundler keeps all that this part shares with the page in the page's one file.
import "../main.js";
import { tallyText } from "../state/outcome.js";
import { h, hint, write } from "../ui/dom.js";
import { words } from "../words/secret.js";
import { secretControls } from "./controls.js";
import { Envelopes } from "./envelopes.js";
import { Links } from "./links.js";
import { ownEnvelope } from "./own.js";

/** @param {import("../state/room.js").Room} room @param {HTMLElement} place */
export function install(room, place) {
	const { activity } = room;
	const envelopes = new Envelopes(room);
	const links = new Links(room);
	const title = h("h2");
	const dealt = hint();
	const parts = [ownEnvelope(room, links), secretControls(room, envelopes, links)];
	const element = h("section", "card secret", title, dealt, ...parts);
	room.watch(() => {
		const { secret } = activity;
		element.hidden = !secret || (room.phase === "reveal" && activity.draw?.id === secret.id);
		if (!secret) return;
		const roles = secret.dealt ?? envelopes.listing?.dealt ?? [];
		write(title, `#${secret.id} ${secret.kind === "ring" ? words.giftExchange : words.secretDraw}`);
		write(dealt, roles.map(tallyText).join(", "));
		dealt.hidden = roles.length === 0;
	});
	place.append(element);
	room.changed();
}
