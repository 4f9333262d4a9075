// The host's end of an open round: drawing it, with or without someone's last word.

import { whenChanged } from "../state/watchable.js";
import { button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { fill, h, hint, stack } from "../ui/dom.js";
import { words } from "../words/host.js";

/** @param {import("../stage/show.js").Show} show */
export function openControls(show) {
	const { room } = show;
	const speaker = h("select", { id: "speaker" });
	const label = h("label", { for: "speaker" }, words.giveWord);
	const go = button(words.go, () => run(room, `/go ${speaker.value}`), "primary big");
	const element = stack(h("div", {}, label, speaker), hint(words.wordHint), go);

	function listSpeakers() {
		const { value } = speaker;
		const names = (room.members ?? []).filter(({ connected }) => connected).map(({ name }) => name);
		fill(speaker, [new Option(words.nobody, ""), ...names.map((name) => new Option(name, name))]);
		speaker.value = names.includes(value) ? value : "";
	}

	const update = whenChanged(() => [room.members], listSpeakers);
	show.watch(() => {
		element.hidden = !room.isHost || show.phase !== "open" || show.draw?.wordFrom !== "";
		if (!element.hidden) update();
	});
	return element;
}
