// The sets of people who never share a team, and never give to each other.

import { quotedList } from "../connection/lines.js";
import { button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { fill, fold, h, hint, set, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/host.js";

/** @param {import("../state/room.js").Room} room */
export function apartPanel(room) {
	const sets = h("ul", "chips");
	const names = new Field(words.apartNames, { placeholder: words.apartExample });
	const clear = button(words.clearApart, () => run(room, ["/apart none", "/apart"]), "danger");
	const element = fold(words.apart(0), sets, names.element, hint(words.apartHint), clear);
	const refresh = () => room.isInCharge && room.connection.ask("/apart");

	/** @param {string[]} people */
	function chip(people) {
		const label = people.join(" · ");
		const remove = () => run(room, [`/apart not ${quotedList(people)}`, "/apart"]);
		return h(
			"li",
			{},
			set(button(`${label} ✕`, remove, "chip"), { "aria-label": words.noLongerApart(label) }),
		);
	}

	names.sender(words.add, (text) => room.connection.askTyped(text, "/apart").finally(refresh));
	clear.hidden = true;
	room.on("apart", (apart) => {
		fill(sets, apart.sets.map(chip));
		write(element.children[0], words.apart(apart.sets.length));
		clear.hidden = apart.sets.length === 0;
	});
	for (const type of /** @type {const} */ ([
		"welcome",
		"undone",
		"redone",
		"renamed",
		"imported",
	])) {
		room.on(type, refresh);
	}
	room.watchFor(() => [room.isInCharge], refresh);
	return element;
}
