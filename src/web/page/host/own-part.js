// A host who adds a list is often not one of its players, as a teacher is not, so they are asked.
// Either answer ends what raised the question, so nothing need remember it.

import { quoted } from "../connection/lines.js";
import { button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { h, row } from "../ui/dom.js";
import { words } from "../words/host.js";

/** @param {import("../state/room.js").Room} room */
export function ownPartQuestion(room) {
	const answers = row(
		button(words.onlyHosting, () => run(room, "/watch"), "primary"),
		button(words.playingToo, () => run(room, `/add ${quoted(room.me)}`)),
	);
	const element = h(
		"section",
		"card question",
		h("b", { role: "alert" }, words.areYouPlaying),
		answers,
	);
	room.watch(() => {
		const listed = room.members?.filter((member) => member.listed) ?? [];
		const isBesideList = listed.length > 0 && listed.every(({ name }) => name !== room.me);
		const matters = room.isInCharge && room.isPlayer && room.rules.save && room.phase === "idle";
		element.hidden = !(isBesideList && matters);
	});
	return element;
}
