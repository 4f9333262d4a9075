// The ways into a room: its QR code, its address, and the lines for a terminal.

import { pathOf } from "../connection/address.js";
import { fetchInvitation } from "../connection/http.js";
import { words } from "../words/words.js";
import { fill, h } from "./dom.js";

export class WayIn {
	url = "";
	code = h("img", { class: "qr", alt: words.qrCode });
	address = h("p", "address");
	terminal = h("p", "terminal");
	#breaks;

	/** @param {RegExp} breaks Where a narrow line may break the address. */
	constructor(breaks) {
		this.#breaks = breaks;
	}

	/** @param {string} room */
	async load(room) {
		const path = pathOf(room);
		this.code.src = `${path}/qr.svg`;
		const invitation = await fetchInvitation(room);
		const { url = location.origin + path, nc = "", join = "" } = invitation ?? {};
		const parts = decodeURI(url).split(this.#breaks).filter(Boolean);
		this.url = url;
		fill(
			this.address,
			parts.map((part) => h("span", {}, part)),
		);
		fill(this.terminal, [h("code", {}, nc), " ", h("code", {}, join)]);
	}
}
