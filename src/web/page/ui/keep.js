// Ways to take something away from the page. In-app browsers may refuse a download, so whatever
// can be saved can also be copied.

import { words } from "../words/words.js";
import { button } from "./buttons.js";
import { h } from "./dom.js";
import { report, toast } from "./messages.js";

/** @import { Receipts } from "../state/receipts.js" */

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

/** @param {Receipts} receipts @param {() => number} idOf */
export function receiptButtons(receipts, idOf) {
	/** @param {(json: string) => void} keep */
	const withReceipt = (keep) => async () => {
		const { receipt } = await report(receipts.get(idOf()));
		if (receipt) keep(`${JSON.stringify(receipt.receipt)}\n`);
	};
	/** @param {string} json */
	const save = (json) => download(`sadari-${idOf()}.json`, "application/json", json);
	return [
		button(words.saveReceipt, withReceipt(save)),
		button(words.copyReceipt, withReceipt(copy)),
	];
}
