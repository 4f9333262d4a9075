// The owner's links for players who are away, to send or to hold up as a QR code.

import { button } from "../ui/buttons.js";
import { fill, fold, h, hint, row, write } from "../ui/dom.js";
import { copy } from "../ui/keep.js";
import { toast } from "../ui/messages.js";
import { words } from "../words/secret.js";

/** @import { Invitation } from "../connection/events.js" */

/**
 * @param {import("../state/room.js").Room} room
 * @param {import("./envelopes.js").Envelopes} envelopes
 * @param {import("./links.js").Links} links
 */
export function invitationList(room, envelopes, links) {
	const list = h("ul", "invitations");
	const element = fold("", hint(words.invitationsHint), list);
	/** Only one is in sight at a time, so that nobody scans another's. @type {HTMLElement | undefined} */
	let qrCode;

	/** @param {Invitation} invitation */
	function item(invitation) {
		const { name } = invitation;
		async function toggleQrCode() {
			const wasShown = qrCode?.parentNode === entry;
			qrCode?.remove();
			if (wasShown) return;
			const picture = await links.qrCodeOf(invitation);
			if (!picture) return toast(words.unsent);
			qrCode?.remove();
			qrCode = entry.appendChild(picture);
			qrCode.scrollIntoView({ block: "nearest" });
		}
		const copyLink = () => copy(`${words.invitationFor(name)}\n${links.urlOf(invitation)}`);
		const ways = row(
			h("b", {}, name),
			button(words.copyInvitation, copyLink),
			button(words.showQrCode, toggleQrCode),
		);
		const entry = h("li", "stack", ways);
		return entry;
	}

	const wanted = () =>
		(envelopes.listing?.invitations ?? []).filter(({ name }) => name !== room.me);
	function render() {
		const invitations = wanted();
		element.hidden = invitations.length === 0;
		write(element.children[0], words.invitations(invitations.length));
		fill(list, invitations.map(item));
	}

	room.watchFor(() => [JSON.stringify(wanted())], render);
	return element;
}
