// How others get into a room: the QR code, its address, and the lines for a terminal.

import { pathOf } from "../connection/address.js";
import { h } from "../ui/dom.js";
import { words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

const FETCH_MS = 10_000;

/** @param {Room} room */
export function invitation(room) {
	const code = h("img", { class: "qr", alt: words.qrCode });
	const link = h("p", "address");
	const terminal = h("p", "terminal");
	room.on("welcome", async () => {
		const path = pathOf(room.name);
		code.src = `${path}/qr.svg`;
		try {
			const response = await fetch(`${path}/invitation`, { signal: AbortSignal.timeout(FETCH_MS) });
			/** @type {{url: string, nc: string, join: string}} */
			const { url, nc, join } = await response.json();
			// A narrow line breaks between these parts, not in the middle of a number.
			link.replaceChildren(
				...decodeURI(url)
					.split(/(?=:\d)/)
					.map((part) => h("span", {}, part)),
			);
			terminal.replaceChildren(h("code", {}, nc), " ", h("code", {}, join));
		} catch {
			link.textContent = location.origin + decodeURI(path);
		}
	});
	return { link, element: h("div", "invitation", code, h("div", {}, link, terminal)) };
}
