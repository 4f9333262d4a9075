// Ways to take something away from the page.

import { h } from "./dom.js";
import { report, toast } from "./messages.js";
import { words } from "../words/words.js";

/** @import { Connection } from "../connection/connection.js" */

const DOWNLOAD_MS = 60_000;

/** Copies by selecting, because plain http:// has no clipboard API. @param {string} text */
export function copy(text) {
	const focused = document.activeElement;
	const holder = document.body.appendChild(h("textarea", { class: "unseen", readonly: "" }, text));
	holder.select();
	holder.setSelectionRange(0, text.length);
	toast(document.execCommand("copy") ? words.copied : words.notCopied);
	holder.remove();
	if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/** @param {Connection} connection @param {number} id */
export async function downloadReceipt(connection, id) {
	const { receipt } = await report(connection.ask(`/receipt ${id}`));
	if (!receipt) return;
	const file = new Blob([`${JSON.stringify(receipt.receipt)}\n`], { type: "application/json" });
	const href = URL.createObjectURL(file);
	h("a", { href, download: `sadari-${id}.json` }).click();
	setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
