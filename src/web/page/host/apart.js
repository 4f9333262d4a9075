// The sets of people who never share a team, and never give to each other.

import { button } from "../ui/buttons.js";
import { fill, fold, h, hint, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/host.js";

/** @param {import("../state/room.js").Room} room @param {import("./undo.js").Undo} undo */
export function apartPanel(room, undo) {
	const sets = h("ul", "chips");
	const names = new Field(words.apartNames, { placeholder: words.apartExample });
	const clear = button(words.clearApart, () => report(change("none")), "danger");
	const element = fold(words.apart(0), sets, names.element, hint(words.apartHint), clear);
	const refresh = () => room.isHost && room.connection.ask("/apart");

	/** @param {string} argument */
	async function change(argument) {
		const reply = await undo.send(`/apart ${argument}`, words.changes.apart);
		if (!reply.apart) refresh();
		return reply;
	}

	names.sender(words.add, async (text) => {
		const { error } = await change(text);
		// Here it is a typo, and not someone who has just left.
		return { error: error?.code === "unknown_name" ? { ...error, code: "" } : error };
	});
	clear.hidden = true;
	room.on("apart", (apart) => {
		fill(
			sets,
			apart.sets.map((set) => h("li", "chip", set.join(" · "))),
		);
		write(element.children[0], words.apart(apart.sets.length));
		clear.hidden = apart.sets.length === 0;
	});
	room.on("welcome", refresh);
	room.on("undone", refresh);
	room.on("renamed", refresh);
	room.watchFor(() => [room.isHost], refresh);
	return element;
}
