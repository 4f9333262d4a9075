// A member's own envelope of a secret draw. The browser keeps its code, but never what it holds.

import { refusal } from "../connection/connection.js";
import { load, save } from "../connection/storage.js";
import { button } from "../ui/buttons.js";
import { h, hint, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { explain, words } from "../words/words.js";
import { EnvelopeView } from "./envelope-view.js";

const MOST_CODES = 20;

/** Latest first. @returns {[envelope: string, code: string][]} */
const keptCodes = () => load("localStorage", "envelopes") ?? [];

/** @param {import("../state/room.js").Room} room @param {HTMLElement} hostTools */
export function envelopeCard(room, hostTools) {
	const { activity, connection } = room;
	const title = h("h2");
	const view = new EnvelopeView(render);
	const typedCode = new Field(words.envelopeCode);
	const complaint = h("p", { class: "error", role: "alert" });
	const closed = stack(
		button(words.openEnvelope, openOwn, "primary big"),
		complaint,
		typedCode.element,
		hint(words.envelopeHint),
	);
	const stale = h("p", { class: "warning", role: "alert" }, words.lookAgain);
	const without = hint(words.noEnvelope);
	closed.classList.add("hosts-own");
	const element = h(
		"section",
		"card secret",
		title,
		stale,
		closed,
		view.element,
		without,
		hostTools,
	);

	/** @param {string} name */
	const keyOf = (name) => `${room.name} ${activity.secret?.id} ${name}`;
	const keptCode = (name = room.me) => keptCodes().find(([key]) => key === keyOf(name))?.[1];

	/** @param {string} name @param {string} [code] Nothing forgets it. */
	function keep(name, code) {
		const others = keptCodes().filter(([key]) => key !== keyOf(name));
		save(
			"localStorage",
			"envelopes",
			code ? [[keyOf(name), code], ...others].slice(0, MOST_CODES) : others,
		);
	}

	/** @param {string} code */
	async function open(code) {
		const reply = await connection.ask(`/envelope ${code}`);
		const { envelope } = reply;
		if (!envelope) return reply;
		// Its owner may have another name by now, and may come back under either.
		const known = envelope.code ?? (code || keptCode(envelope.name));
		for (const name of [envelope.name, room.me]) keep(name, known);
		view.show({ ...envelope, code: known });
		typedCode.element.hidden = true;
		write(complaint, "");
		render();
		return reply;
	}

	async function openOwn() {
		// The seat that first opened it needs no code, and a code that is out of date would count against it.
		let { error } = await open("");
		const code = keptCode();
		const isRefused = error?.code === "envelope_opened";
		if (isRefused && code) {
			const retried = (await open(code)).error;
			if (retried && retried.code !== "unsent") keep(room.me);
			else error = retried;
		}
		typedCode.element.hidden = error?.code !== "envelope_opened";
		write(complaint, error ? explain(error) : "");
	}

	function render() {
		const { secret } = activity;
		element.hidden = !secret || (room.phase === "reveal" && activity.draw?.id === secret.id);
		stale.hidden = !activity.hasEnvelope || !activity.isEnvelopeStale;
		without.hidden = activity.hasEnvelope || room.isHost;
		closed.hidden = view.isOpen || !activity.hasEnvelope;
		write(
			title,
			secret
				? `#${secret.id} ${secret.kind === "ring" ? words.giftExchange : words.secretDraw}`
				: "",
		);
	}

	function startAfresh() {
		view.close();
		typedCode.element.hidden = true;
		write(complaint, "");
	}

	typedCode.sender(words.ok, async (code) => {
		const { error } = await open(code.trim());
		const isWrong = error?.code === "envelope_opened" || error?.code === "bad_argument";
		return isWrong ? refusal(words.wrongEnvelopeCode) : { error };
	});
	room.watchFor(() => [activity.secret?.id, room.me], startAfresh);
	room.watch(render);
	return element;
}
