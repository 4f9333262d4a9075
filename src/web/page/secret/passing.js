// One phone goes round a table. Until the host ends that, it shows nothing but whose turn it is.

import { refusal } from "../connection/connection.js";
import { quoted } from "../connection/lines.js";
import { load, save } from "../connection/storage.js";
import { button } from "../ui/buttons.js";
import { fill, fold, h, hint, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/secret.js";
import { explain } from "../words/words.js";
import { Letter } from "./letter.js";
import { isWrongCode } from "./own.js";

/** @import { Room } from "../state/room.js" */

const KEY = "passing";

export class Passing {
	#room;
	#envelopes;
	/** Those who were passed over, in that order. They come again at the end. @type {string[]} */
	#skipped = [];
	/** Whose envelope the server may have opened, though its answer never came. */
	#unanswered = "";
	#letter = new Letter(() => this.#render());
	#title = h("h1", { tabindex: -1 });
	#opener = button("", () => this.#openNext(), "primary big");
	#skip = button(words.skip, () => this.#skipNext());
	#complaint = h("p", { class: "error", role: "alert" });
	#who = h("select", { id: "passing-name" });
	#again = this.#lookAgain();
	#end = button(words.endPassing, () => confirm(words.confirmEndPassing) && this.#set(""), "quiet");
	#turn = stack(
		this.#title,
		this.#opener,
		this.#complaint,
		this.#skip,
		hint(words.passingHint),
		this.#again,
	);
	#element = h(
		"main",
		"passing",
		h("section", "card secret", this.#turn, this.#letter.element),
		this.#end,
	);
	/** The draw for which it is on. It outlasts a reload. @type {string} */
	#draw = load("localStorage", KEY) ?? "";

	/** @param {Room} room @param {import("./envelopes.js").Envelopes} envelopes */
	constructor(room, envelopes) {
		this.#room = room;
		this.#envelopes = envelopes;
		document.body.append(this.#element);
		room.watch(() => this.#render());
		room.connection.on("bye", () => this.#render());
	}

	/** Everyone who has an envelope and no device. */
	get players() {
		const { opened = [], waiting = [] } = this.#envelopes.listing ?? {};
		const seatless = new Set(
			this.#room.members?.filter(({ added }) => added).map(({ name }) => name),
		);
		return [...waiting, ...opened].filter((name) => seatless.has(name));
	}

	get #presentDraw() {
		const { name, me, activity } = this.#room;
		return name && activity.secret ? `${name} ${activity.secret.id} ${me}` : "none";
	}

	get #waiting() {
		const waiting = new Set(this.#envelopes.listing?.waiting);
		/** @param {string} name */
		const rank = (name) => this.#skipped.indexOf(name);
		return this.players.filter((name) => waiting.has(name)).sort((a, b) => rank(a) - rank(b));
	}

	get #next() {
		return this.#unanswered || this.#waiting[0];
	}

	begin() {
		this.#skipped = [];
		this.#set(this.#presentDraw);
		this.#title.focus();
	}

	/** @param {string} draw */
	#set(draw) {
		Letter.closeAll();
		this.#draw = draw;
		this.#unanswered = "";
		save("localStorage", KEY, draw);
		write(this.#complaint, "");
		this.#render();
		scrollTo(0, 0);
	}

	#skipNext() {
		const name = this.#next;
		this.#skipped = [...this.#skipped.filter((it) => it !== name), name];
		this.#unanswered = "";
		write(this.#complaint, "");
		this.#render();
	}

	async #openNext() {
		const name = this.#next;
		let reply = await this.#open(name, "");
		if (name === this.#unanswered && reply.error?.code === "envelope_opened") {
			// Nobody has seen it or its code, so it is sealed again, which its story will say.
			const freed = await this.#room.connection.ask(`/free ${quoted(name)}`);
			reply = freed.error ? freed : await this.#open(name, "");
		}
		if (reply.mayHaveArrived) this.#unanswered = name;
		else if (reply.envelope) this.#unanswered = "";
		write(this.#complaint, reply.error ? explain(reply.error) : "");
	}

	/** Its code is shown but not kept, since this device is not its owner's. @param {string} name @param {string} code */
	async #open(name, code) {
		const reply = await this.#room.connection.ask(`/envelope for ${name} ${code}`);
		if (!reply.envelope) return reply;
		this.#letter.show({ code, ...reply.envelope });
		this.#render();
		// The next name must be right by the time that the envelope is closed.
		await this.#envelopes.refresh();
		return reply;
	}

	#lookAgain() {
		const code = new Field(words.ownCode);
		const label = h("label", { for: this.#who.id }, words.yourName);
		const element = fold(words.haveCode, h("div", {}, label, this.#who), code.element);
		code.sender(words.ok, async (text) => {
			const reply = await this.#open(this.#who.value, text.trim());
			element.open &&= !reply.envelope;
			return isWrongCode(reply) ? refusal(words.wrongEnvelopeCode) : reply;
		});
		return element;
	}

	#render() {
		const isOn = this.#draw === this.#presentDraw;
		this.#element.hidden = !isOn;
		document.body.classList.toggle("is-passed-round", isOn);
		if (!isOn) return;
		const next = this.#next;
		const isKnown = this.#envelopes.listing && this.#room.members;
		const rest = isKnown ? words.allHadTheirs : words.checking;
		write(this.#title, next ? words.passTo(next) : rest);
		write(this.#opener, words.openAs(next ?? ""));
		this.#turn.hidden = this.#end.hidden = this.#letter.isOpen;
		this.#opener.hidden = !next;
		this.#skip.hidden = this.#waiting.every((name) => name === next);
		if (isKnown) this.#listOpened();
	}

	#listOpened() {
		const waiting = new Set(this.#waiting);
		const names = this.players.filter((name) => !waiting.has(name));
		const { value, options } = this.#who;
		this.#again.hidden = names.length === 0;
		if (`${names}` === `${[...options].map((it) => it.value)}`) return;
		fill(
			this.#who,
			names.map((name) => new Option(name, name)),
		);
		if (names.includes(value)) this.#who.value = value;
	}
}
