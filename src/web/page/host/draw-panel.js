// The host's card for starting something: one tile for each kind, and only that kind's fields.

import { Choice, button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { fill, h, hint } from "../ui/dom.js";
import { words } from "../words/host.js";
import { apartPanel } from "./apart.js";
import { bridgeForm, orderForm, secretForm } from "./plain-forms.js";
import { coffeeForm, customForm, prizeForm } from "./prize-forms.js";
import { RepeatRule } from "./repeat-rule.js";
import { teamsForm } from "./teams-form.js";

/** The kinds that can give a win. */
const RULED = ["coffee", "prize", "custom"];
/** The kinds that keep people apart. */
const SEATED = ["teams", "secret"];

/** @param {import("../stage/show.js").Show} show */
export function drawPanel(show) {
	const { room } = show;
	const rule = new RepeatRule(room);
	/** @type {Record<string, HTMLElement>} */
	const forms = {
		coffee: coffeeForm(room),
		prize: prizeForm(room, rule),
		custom: customForm(room),
		teams: teamsForm(room),
		order: orderForm(room),
		secret: secretForm(room),
		bridge: bridgeForm(room),
	};
	const apart = apartPanel(room);
	const chosen = h("div");
	const kinds = new Choice(words.startDraw, words.kinds, choose);
	kinds.element.classList.add("tiles");

	let present = "";

	/** @param {string} kind */
	function choose(kind) {
		present = kind;
		kinds.show(kind);
		const isBarred = room.isPrizeListGuarded && RULED.includes(kind);
		fill(chosen, [isBarred ? hint(words.prizesAreOwners) : forms[kind]]);
		apart.hidden = !SEATED.includes(kind) || room.isStandIn;
		rule.element.hidden = !RULED.includes(kind) || isBarred;
		rule.isOfferedEarly = kind !== "coffee";
		rule.render();
	}

	const cancel = button(words.cancel, () => run(room, "/cancel"), "danger");
	const starting = h(
		"section",
		{ class: "card", "aria-label": words.startDraw },
		kinds.element,
		chosen,
		rule.element,
		apart,
	);
	const element = h("div", "stack", starting, cancel);
	show.watch(() => {
		starting.hidden = !["idle", "setup"].includes(room.phase);
		cancel.hidden = !["setup", "open", "bridge"].includes(room.phase);
		cancel.textContent = room.phase === "bridge" ? words.endGame : words.cancel;
		element.hidden = !room.isHost || show.isBusy || room.phase === "reveal";
	});
	room.watchFor(
		() => [!room.upNext?.reward],
		() => room.upNext?.reward && choose(room.isStandIn ? "order" : "prize"),
	);
	room.watchFor(
		() => [room.isStandIn, room.isPrizeListGuarded],
		() => choose(present),
	);
	// Only the answer to this says how teams were made and roles dealt last time.
	const askForHabits = () => room.isHost && room.connection.ask("/set");
	room.on("welcome", askForHabits);
	room.watchFor(() => [room.isHost], askForHabits);
	choose("coffee");
	return element;
}
