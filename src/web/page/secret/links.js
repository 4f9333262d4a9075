// Links that open one person's envelope.

import { fragmentOf, pathOf } from "../connection/address.js";
import { fetchInvitation, fetchText } from "../connection/http.js";
import { h } from "../ui/dom.js";
import { words } from "../words/secret.js";

/** @import { Invitation } from "../connection/events.js" */

export class Links {
	/** The room's address for other devices. It is fetched early, as Safari copies only within a tap. */
	roomUrl = "";
	#room;

	/** @param {import("../state/room.js").Room} room */
	constructor(room) {
		this.#room = room;
		room.on("welcome", () => this.#load());
		this.#load();
	}

	/** @param {Invitation} invitation */
	urlOf(invitation) {
		return `${this.roomUrl}#${fragmentOf(invitation)}`;
	}

	/** The link as a loaded picture, or nothing if the server is out of reach. @param {Invitation} invitation */
	async qrCodeOf(invitation) {
		const request = { method: "POST", body: fragmentOf(invitation) };
		const svg = await fetchText(`${pathOf(this.#room.name)}/qr.svg`, request);
		const src = `data:image/svg+xml,${encodeURIComponent(svg ?? "")}`;
		const picture = h("img", { class: "qr", alt: words.qrCodeOf(invitation.name), src });
		return picture.decode().then(
			() => picture,
			() => undefined,
		);
	}

	async #load() {
		const { name } = this.#room;
		this.roomUrl = location.origin + pathOf(name);
		this.roomUrl = (await fetchInvitation(name))?.url ?? this.roomUrl;
	}
}
