// A ladder for one device. The server lays it; from then on the page needs no connection, because
// it follows the paths itself.

import { spellsBlank } from "../connection/lines.js";
import { load, save } from "../connection/storage.js";
import { Queue } from "../stage/queue.js";
import { resultRows } from "../stage/results.js";
import { endOf, routeFrom } from "../stage/route.js";
import { Stage } from "../stage/stage.js";
import { button } from "../ui/buttons.js";
import { fill, h, stack } from "../ui/dom.js";
import { Field, NumberField } from "../ui/field.js";
import { wantsMotion } from "../ui/time.js";
import { linesIn, namesIn } from "../ui/typed-names.js";
import { words } from "../words/words.js";

/** @import { Connection, Reply } from "../connection/connection.js" */
/** @import { Picture, Reveal } from "../connection/events.js" */

/** @param {Picture} picture @param {string[]} names @returns {Reveal} */
function follow(picture, names) {
	const results = names.map((name) => {
		const route = routeFrom(picture, picture.names.indexOf(name), true) ?? [];
		return { name, reward: picture.bottom[endOf(route)] ?? "" };
	});
	return { results, blanks: results.map(({ reward }) => reward).filter(spellsBlank) };
}

/** @param {(revealed: string[]) => void} onTold */
function soloStage(onTold) {
	const queue = new Queue(() => render());
	const stage = new Stage({
		me: "",
		keepsOwnResult: false,
		onName: (name) => reveal([name]),
		onReward: (name) => reveal([name], true),
	});
	const revealAll = button(words.revealAll, () => reveal(stage.home?.names ?? []), "primary");
	const results = h("dl", "results");
	const element = h(
		"section",
		"card stage",
		stage.headline.element,
		stage.frame,
		revealAll,
		results,
	);

	/** @param {string[]} names */
	function reveal(names, isByReward = false) {
		if (!stage.home) return;
		const told = { ...follow(stage.home, names), by_reward: isByReward };
		queue.add(async () => {
			if (wantsMotion()) await stage.run(told);
			stage.tell(told);
			onTold([...stage.outcome.rewards.keys()]);
		});
	}

	function render() {
		const { home, outcome } = stage;
		const hasRewards = (home?.bottom.length ?? 0) > 0;
		element.hidden = !home;
		stage.headline.element.hidden = !hasRewards;
		revealAll.hidden = !hasRewards || outcome.rewards.size === home?.total;
		stage.ladder?.allow((name) => hasRewards && !outcome.rewards.has(name), true);
		fill(results, resultRows(outcome, ""));
	}

	/** @param {Picture} picture @param {string[]} revealed */
	function show(picture, revealed) {
		queue.add(() => {
			stage.clear();
			stage.headline.say({ text: words.tapToReveal });
			stage.show(picture);
			if (revealed.length > 0) stage.tell(follow(picture, revealed));
			scrollTo(0, 0);
		});
	}

	stage.watch(render);
	render();
	return { element, show };
}

/**
 * @param {Connection} connection
 * @param {() => Promise<Reply>} begin
 * @param {boolean} hasRewards
 */
export function soloLadder(connection, begin, hasRewards) {
	const key = hasRewards ? "soloLadder" : "soloShape";
	/** Kept for a reload. @type {{typed: string[], picture: Picture, revealed: string[]} | undefined} */
	let game = load("sessionStorage", key);
	const stage = soloStage((revealed) => save("sessionStorage", key, { ...game, revealed }));
	const names = new Field(words.soloNames, { placeholder: words.namesExample }, "textarea");
	const rewards = new Field(words.soloRewards, { placeholder: words.rewardsExample }, "textarea");
	const height = new NumberField(words.height, 8);
	// In the order of the server's questions.
	const fields = hasRewards ? [names, rewards, height] : [names, height];

	/** The server takes each list on one line. @param {Field} field */
	const lineOf = (field) => (field === names ? namesIn : linesIn)(field.text).join(", ");

	async function lay() {
		let reply = await names.report(begin());
		for (const field of fields) {
			if (reply.error) return;
			reply = await field.report(connection.askTyped(lineOf(field)));
			if (reply.error?.code === "name_taken") field.complain(words.nameRepeated);
		}
		if (!reply.ladder) return;
		game = { typed: fields.map(({ input }) => input.value), picture: reply.ladder, revealed: [] };
		save("sessionStorage", key, game);
		showGame();
	}

	function showGame() {
		if (!game) return;
		for (const [index, text] of game.typed.entries()) fields[index].input.value = text;
		stage.show(game.picture, game.revealed);
		start.textContent = words.playAgain;
	}

	const start = button(words.layLadder, lay, "primary big");
	height.element.addEventListener("submit", () => start.click());
	showGame();
	return stack(stage.element, h("section", "card", ...fields.map(({ element }) => element), start));
}
