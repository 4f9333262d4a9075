// Messages that float above the page.

import { h } from "./dom.js";

/** @import { Reply } from "../connection/events.js" */

const TOAST_MS = 4000;

const banner = h("p", { class: "banner", role: "alert" });
const note = h("p", { class: "toast", role: "status" });
document.body.append(banner, note);
let timer = 0;

/** Stays until it is replaced. An empty text removes it. @param {string} text */
export function showBanner(text) {
	if (banner.textContent !== text) banner.textContent = text;
}

/** @param {string} text */
export function toast(text) {
	note.textContent = text;
	clearTimeout(timer);
	timer = setTimeout(() => note.replaceChildren(), TOAST_MS);
}

/** Tells of a refusal that has no field to stand beside. @param {Promise<Reply>} asked */
export async function report(asked) {
	const reply = await asked;
	if (reply.error) toast(reply.error.text);
	return reply;
}
