// Messages that float above the page.

import { explain, words } from "../words/words.js";
import { h, write } from "./dom.js";

/** @import { Reply } from "../connection/connection.js" */

const TOAST_MS = 5000;

const banner = h("p", { class: "banner", role: "alert" });
const note = h("p", { class: "toast", role: "status" });
document.body.append(banner, note);
let timer = 0;

/**
 * Says why the page may be out of date, and dims it. An empty text ends that.
 * @param {string} text
 */
export function showTrouble(text) {
	write(banner, text);
	document.body.classList.toggle("in-doubt", text !== "");
	if (!text && [words.unsent, words.unanswered].includes(`${note.textContent}`)) toast("");
}

/** @param {string} text */
export function toast(text) {
	note.textContent = text;
	clearTimeout(timer);
	timer = setTimeout(() => write(note, ""), TOAST_MS);
}

/** Tells of a refusal that has no field to stand beside. @param {Promise<Reply>} asked */
export async function report(asked) {
	const reply = await asked;
	if (reply.error) toast(explain(reply.error));
	return reply;
}
