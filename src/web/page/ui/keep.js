// Ways to take something away from the page. In-app browsers may refuse a download, so whatever
// can be saved can also be copied.

import { words } from "../words/words.js";
import { button } from "./buttons.js";
import { h } from "./dom.js";
import { toast } from "./messages.js";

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

/** @param {string} name @param {string} type @param {string} text */
export function download(name, type, text) {
	const href = URL.createObjectURL(new Blob([text], { type }));
	h("a", { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * They take a receipt that is already here, because Safari copies only within the tap itself.
 * @param {number} id
 * @param {import("../connection/events.js").Receipt} receipt
 */
export function receiptButtons(id, receipt) {
	const json = () => `${JSON.stringify(receipt)}\n`;
	return [
		button(words.saveReceipt, () => download(`sadari-${id}.json`, "application/json", json())),
		button(words.copyReceipt, () => copy(json())),
	];
}
