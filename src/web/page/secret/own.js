// A member's own envelope. The browser keeps its code, but never what it holds.

import { invitationInAddress } from "../connection/address.js";
import { refusal } from "../connection/connection.js";
import { Keepsakes } from "../connection/keepsakes.js";
import { sameName } from "../connection/lines.js";
import { button } from "../ui/buttons.js";
import { h, hint, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/secret.js";
import { explain } from "../words/words.js";
import { Letter } from "./letter.js";
import { takeHome } from "./take-home.js";

/** @import { Reply } from "../connection/connection.js" */

/** @type {Keepsakes<string>} */
const codes = new Keepsakes("envelopes");

/** @param {Reply} reply */
const wantsCode = ({ error }) =>
	["envelope_opened", "invitation_needed"].includes(error?.code ?? "");

/** @param {Reply} reply */
export const isWrongCode = (reply) => wantsCode(reply) || reply.error?.code === "bad_argument";

const dropLink = () => history.replaceState(null, "", location.pathname + location.search);

/** @param {import("../state/room.js").Room} room @param {import("./links.js").Links} links */
export function ownEnvelope(room, links) {
	const { activity, connection } = room;
	const letter = new Letter(render);
	const typedCode = new Field(words.envelopeCode);
	typedCode.element.append(hint(words.askForCode));
	const complaint = h("p", { class: "error", role: "alert" });
	const opener = button(words.openEnvelope, openOwn, "primary big");
	const closed = stack(opener, complaint, typedCode.element, hint(words.envelopeHint));
	const stale = h("p", { class: "warning", role: "alert" }, words.lookAgain);
	const without = hint(words.noEnvelope);
	const element = stack(stale, closed, letter.element, without);

	/** @param {string} name */
	const keyOf = (name) => `${room.name} ${activity.secret?.id} ${name}`;

	/** @param {string} code */
	async function open(code) {
		const reply = await connection.ask(`/envelope ${code}`);
		const { envelope } = reply;
		if (!envelope) return reply;
		// Its owner may have another name by now, and may come back under either.
		const known = envelope.code ?? (code || codes.get(keyOf(envelope.name)));
		for (const name of [envelope.name, room.me]) codes.set(keyOf(name), known);
		const withCode = { ...envelope, code: known };
		dropLink();
		startAfresh();
		letter.show(withCode, [takeHome(withCode, room, links)]);
		render();
		return reply;
	}

	async function openOwn() {
		// Its own seat needs no code, and a code that is out of date would count against it.
		let reply = await open("");
		const kept = codes.get(keyOf(room.me));
		if (wantsCode(reply) && kept) {
			reply = await open(kept);
			if (isWrongCode(reply)) codes.set(keyOf(room.me));
		}
		const invitation = invitationInAddress();
		if (wantsCode(reply) && invitation && sameName(invitation.name, room.me)) {
			reply = await open(invitation.code.replace(/\W/g, ""));
			if (isWrongCode(reply)) dropLink();
		}
		typedCode.element.hidden = !isWrongCode(reply);
		write(complaint, reply.error ? explain(reply.error) : "");
	}

	function render() {
		stale.hidden = !activity.hasEnvelope || !activity.isEnvelopeStale;
		without.hidden = activity.hasEnvelope;
		closed.hidden = letter.isOpen || !activity.hasEnvelope;
		element.hidden = room.isHost && !activity.hasEnvelope;
	}

	function startAfresh() {
		letter.close();
		typedCode.element.hidden = true;
		write(complaint, "");
	}

	typedCode.sender(words.ok, async (code) => {
		const reply = await open(code.trim());
		return isWrongCode(reply) ? refusal(words.wrongEnvelopeCode) : reply;
	});
	room.watchFor(() => [activity.secret?.id, room.me], startAfresh);
	room.watch(render);
	return element;
}
