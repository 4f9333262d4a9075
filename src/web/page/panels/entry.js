// The first screen: a name, and for those who want them another room and the solo games.

import { invitationInAddress } from "../connection/address.js";
import { refusal } from "../connection/connection.js";
import { sameName } from "../connection/lines.js";
import { knownSeats } from "../connection/seats.js";
import { SHUT_OUT } from "../connection/visit.js";
import { button } from "../ui/buttons.js";
import { card, fill, fold, h, row, stack } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { explain, switchLanguage, words } from "../words/words.js";
import { decline, nearNames } from "./near-names.js";
import { roomPicker } from "./room-picker.js";

/** @import { Connection } from "../connection/connection.js" */
/** @import { Seat } from "../connection/seats.js" */
/** @import { Visit } from "../connection/visit.js" */
/** @import { Game } from "../solo/place.js" */

const WRONG_KEY = ["no_host_key", "wrong_key", "wrong_code"];

/** @param {Connection} connection @param {Visit} visit @param {(game: Game) => void} play */
export function entryView(connection, visit, play) {
	const name = new Field(words.yourName, { enterkeyhint: "go", autocomplete: "name" });
	const key = new Field(words.key, { type: "password", enterkeyhint: "go" });
	const keyFold = fold(words.haveKey, key.element);
	const picker = roomPicker(connection, () => name.input.focus());

	const choices = stack();
	const invited = invitationInAddress()?.name ?? "";
	const greeting = h("b", {}, words.invited(invited));
	greeting.hidden = !invited;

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
		const isQuestion = error.cause === "which_place";
		/** @param {string} chosen */
		function joinAs(chosen) {
			name.input.value = chosen;
			decline(picker.chosen(), chosen, near);
			return name.report(join(true));
		}
		fill(choices, nearNames(near, joinAs));
		if (isQuestion && near.length === 0)
			choices.append(h("b", { role: "alert" }, words.typeAsListed));
		if (isQuestion) choices.append(button(words.notOnList, () => joinAs(name.text)));
		else if (SHUT_OUT.includes(error.code)) keyFold.hidden = false;

		if (error.code === "bad_room_name") picker.complain(explain(error));
		else if (WRONG_KEY.includes(error.code)) key.complain(explain(error));
		else if (!isQuestion) return reply;
		return {};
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
		if (name.text === invited) return join(true);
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
	// It waits for a tap, so that a chat app which previews the link takes no seat.
	name.input.value ||= invited;
	name.input.value ||= knownSeats(picker.chosen())[0]?.name ?? "";

	const games = /** @type {Game[]} */ (Object.keys(words.games));
	const element = h(
		"main",
		"entry",
		h("header", {}, h("div", "logo"), h("h1", {}, words.title), picker.destination),
		h("section", "card", greeting, name.element, choices, keyFold, picker.element),
		card(words.alone, row(...games.map((game) => button(words.games[game], () => play(game))))),
		button(words.otherLanguage, switchLanguage, "quiet"),
	);
	return { element, name };
}
