// The box for a pasted column of people who have no device.

import { refusal } from "../connection/connection.js";
import { fold } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { toast } from "../ui/messages.js";
import { words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */

const MOST_ERRORS = 10;

/** @param {Room} room */
export function addNames(room) {
	const { connection } = room;
	const field = new Field(words.namesToAdd, { rows: 4 }, "textarea");
	field.element.classList.add("stacked");
	field.action(words.add, async (column) => {
		// A line with nothing to see would end the column early.
		const lines = column.split("\n").filter((line) => /[^\s\p{Cc}\p{Cf}]/u.test(line));
		const opened = await connection.ask("/add");
		if (opened.error) return opened;

		field.input.readOnly = true;
		const refused = [];
		for (const line of lines) {
			// Once the prompt is gone, a name would go out as chat.
			const { error } =
				room.prompt === "add" ? await connection.answer(line) : refusal(words.unsent);
			if (error) refused.push({ line, why: `${line.trim()}: ${error.text}` });
		}
		field.input.readOnly = false;
		field.input.value = refused.map(({ line }) => line).join("\n");
		const { added } = await room.skipPrompt();
		if (added?.added) toast(words.added(added.added));
		return refusal(
			refused
				.slice(0, MOST_ERRORS)
				.map(({ why }) => why)
				.join("\n"),
		);
	});
	const element = fold(words.addNames, field.element);
	room.watch(() => (element.hidden = !room.isHost));
	return element;
}
