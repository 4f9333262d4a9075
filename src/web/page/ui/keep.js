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

/**
 * A page cannot learn whether its download was ignored, so it always points to the other way.
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} content
 */
export function download(name, type, content) {
	const href = URL.createObjectURL(new Blob([content], { type }));
	h("a", { href, download: name }).click();
	toast(words.orCopy);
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
