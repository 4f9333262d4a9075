// The solo games. The server asks, and each question gets a field or its buttons.

import { bridgePicture } from "../stage/bridge.js";
import { button, h } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { Stage } from "../stage/stage.js";
import { words } from "../words/words.js";

/** @import { Events } from "../connection/events.js" */
/** @typedef {keyof typeof words.games} Game */

const NO_STEPS = { up: [], down: [] };
/** @type {Record<string, import("../ui/dom.js").Attributes>} */
const INPUTS = {
	names: { placeholder: words.namesExample },
	rewards: { placeholder: words.rewardsExample },
	height: { inputmode: "numeric", value: 8 },
	length: { inputmode: "numeric", value: 5 },
};

/** @param {import("../connection/connection.js").Connection} connection @param {() => void} onLeave */
export function soloView(connection, onLeave) {
	/** @type {Game | undefined} */
	let game;
	let asked = "";
	let length = 0;
	const answer = (/** @type {string} */ line) => report(connection.answer(line));
	const title = h("h1");
	const bridge = h("div", "bridge");
	const verdict = h("p", { class: "verdict", role: "status" });
	const question = h("div", "card");
	const stage = new Stage({
		me: () => "",
		mayReveal: () => game === "ladder" && asked !== "menu",
		onName: answer,
		onReward: (_, name) => name && answer(name),
	});

	/** @param {Events["bridge"]} steps */
	function showBridge(steps) {
		bridge.replaceChildren(bridgePicture(steps, length));
		bridge.querySelector(".ahead")?.scrollIntoView({ block: "nearest", inline: "center" });
	}

	/** @param {Events["prompt"]} prompt */
	function controlsFor({ id, text }) {
		const choice = (/** @type {string} */ label, /** @type {string} */ line) =>
			button(label, () => answer(line), "primary");
		if (id === "move") return [choice(`▲ ${words.up}`, "U"), choice(`▼ ${words.down}`, "D")];
		if (id === "retry") return [choice(words.retry, "R"), button(words.giveUp, () => answer("Q"))];
		if (id === "query") return [choice(words.revealAll, "all")];
		if (id === "menu") return [button(words.playAgain, () => start(game), "primary")];
		const field = new Field(text, INPUTS[id]);
		const send = (/** @type {string} */ typed) => {
			// No event tells the bridge's length.
			if (id === "length") length = parseInt(typed.normalize("NFKC"));
			return connection.answer(typed);
		};
		field.action(words.ok, send, "primary");
		return [field.element];
	}

	/** @param {Game | undefined} chosen */
	async function start(chosen) {
		game = undefined;
		if (!chosen) return;
		stage.clear();
		for (const part of [bridge, verdict, question]) part.replaceChildren();
		title.textContent = words.games[chosen];
		await connection.ready();
		await connection.ask("/menu");
		if (element.hidden) return;
		[game, asked] = [chosen, ""];
		answer(chosen);
	}

	/** @type {typeof connection.on} */
	const on = (type, listener) => connection.on(type, (event) => game && listener(event));
	// A solo game does not outlast its connection.
	on("open", () => start(game));
	on("ladder", (picture) => stage.show(picture));
	on("results", (event) => stage.reveal(event, true));
	on("bridge", (event) => {
		showBridge(event);
		verdict.textContent = [...event.up, ...event.down].includes("X")
			? words.fell
			: words.stepped(event.up.length, length);
	});
	on(
		"bridge_result",
		({ success, attempts }) => (verdict.textContent = words.bridgeResult(success, attempts)),
	);
	on("prompt", (prompt) => {
		// A question is repeated after an error, and then its field must keep its text.
		if (prompt.id === asked) return;
		asked = prompt.id;
		if (asked === "move") {
			showBridge(NO_STEPS);
			verdict.textContent = words.chooseSide;
		}
		stage.refresh();
		question.replaceChildren(h("div", "row", ...controlsFor(prompt)));
		(question.querySelector("input") ?? question.querySelector("button"))?.focus({
			preventScroll: true,
		});
	});

	const leave = () => {
		game = undefined;
		// Under --strict a game knows no /menu, but a new connection always starts there.
		connection.open();
		onLeave();
	};
	const header = h("header", {}, title, button(words.leave, leave, "quiet"));
	const element = h("main", "solo", header, stage.element, bridge, verdict, question);
	return { start, element };
}
