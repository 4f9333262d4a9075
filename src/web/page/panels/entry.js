// The first screen: a name, and for those who want them another room and the solo games.

import { refusal } from "../connection/connection.js";
import { fetchInvitation } from "../connection/http.js";
import { sameName } from "../connection/lines.js";
import { knownSeats } from "../connection/seats.js";
import { button } from "../ui/buttons.js";
import { card, fill, fold, h, row, stack } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { explain, switchLanguage, words } from "../words/words.js";
import { nearNames } from "./near-names.js";
import { roomPicker } from "./room-picker.js";

/** @import { Connection } from "../connection/connection.js" */
/** @import { Seat } from "../connection/seats.js" */
/** @import { Visit } from "../connection/visit.js" */
/** @import { Game } from "../solo/place.js" */

/** The refusals that the host key gets past. */
const SHUT_OUT = ["room_locked", "not_listed"];

/** @param {Connection} connection @param {Visit} visit @param {(game: Game) => void} play */
export function entryView(connection, visit, play) {
	const name = new Field(words.yourName, { enterkeyhint: "go", autocomplete: "name" });
	const key = new Field(words.hostKey, { type: "password", enterkeyhint: "go" });
	const keyFold = fold(words.haveHostKey, key.element);
	const picker = roomPicker(connection, () => name.input.focus());

	const choices = stack();

	/** @param {boolean} isSure The person has said who they are. */
	async function join(isSure) {
		const hostKey = keyFold.open ? key.text : "";
		const attempt = () => visit.join(picker.chosen(), name.text, hostKey, isSure);
		fill(choices);
		let reply = await attempt();
		// A connection that died while the name was being typed shows it only now.
		if (reply.error?.code === "unsent") reply = await attempt();
		const { error } = reply;
		if (!error) return reply;

		const near = error.near ?? [];
		const isQuestion = error.code === "not_listed" && near.length > 0 && !isSure;
		fill(choices, nearNames(near, joinAs));
		if (isQuestion) choices.append(button(words.notOnList, () => joinAs(name.text)));
		else if (SHUT_OUT.includes(error.code)) offerKey();

		if (error.code === "bad_room_name") picker.complain(error.text);
		else if (error.code.endsWith("_key")) key.complain(explain(error));
		else if (!isQuestion) return reply;
		return {};
	}

	/** @param {string} chosen */
	function joinAs(chosen) {
		name.input.value = chosen;
		return name.report(join(true));
	}

	async function offerKey() {
		keyFold.hidden = (await fetchInvitation(picker.chosen()))?.host_key === false;
	}

	/** @param {Seat} held */
	async function correct(held) {
		fill(choices);
		const reply = await visit.correct(held, name.text);
		if (reply.error?.code === "wrong_code") return name.report(join(false));
		// By now this screen may have given way to the room.
		return report(Promise.resolve(reply));
	}

	/** Someone who opens a second tab to mend a typo must not become two players. */
	async function begin() {
		if (!name.text) return refusal(words.noName);
		const seats = knownSeats(picker.chosen()).filter(({ isPending }) => !isPending);
		if (seats.length === 0 || seats.some((it) => sameName(it.name, name.text))) return join(false);
		fill(choices, [
			h("b", { role: "alert" }, words.alreadyIn(seats[0].name)),
			button(words.correctTo(name.text), () => correct(seats[0]), "primary"),
			button(words.anotherPerson, () => name.report(join(false))),
		]);
		return {};
	}

	const joinButton = name.action(words.enter, begin, "primary");
	name.input.addEventListener("input", () => fill(choices));
	key.element.addEventListener("submit", () => joinButton.click());
	keyFold.hidden = true;
	name.input.value ||= knownSeats(picker.chosen())[0]?.name ?? "";

	const games = /** @type {Game[]} */ (Object.keys(words.games));
	const element = h(
		"main",
		"entry",
		h("header", {}, h("div", "logo"), h("h1", {}, words.title), picker.destination),
		h("section", "card", name.element, choices, keyFold, picker.element),
		card(words.alone, row(...games.map((game) => button(words.games[game], () => play(game))))),
		button(words.otherLanguage, switchLanguage, "quiet"),
	);
	return { element, name };
}
