// The buttons under a room's ladder: revealing, paging through a big one, and keeping the results.

import { button, h } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { copy, downloadReceipt } from "../ui/keep.js";
import { report } from "../ui/messages.js";
import { groupText } from "../state/outcome.js";
import { words } from "../words/words.js";

/** @import { Room } from "../state/room.js" */
/** @import { Stage } from "../stage/stage.js" */

/** The columns that `/ladder PAGE` counts to a page. */
const PAGE_COLUMNS = 10;

/** @param {Room} room @param {Stage} stage */
export function addStageControls(room, stage) {
	const { connection } = room;
	let drawId = 0;
	room.on("finished", ({ id }) => (drawId = id));

	const revealOwn = button(words.revealOwn, () => report(connection.answer(room.me)));
	const revealAll = button(words.revealAll, () => report(connection.answer("all")), "primary");
	const query = new Field(words.query);
	query.action(words.reveal, async (text) => {
		const reply = await connection.answer(text);
		if (!reply.error) query.consume(text);
		return reply;
	});

	const isComplete = () => stage.outcome.rewards.size === stage.home?.total;
	const fetchAll = () => report(connection.ask("/results"));
	const showAll = button(words.allResults, fetchAll);
	const copyAll = async () => {
		if (!isComplete() && (await fetchAll()).error) return;
		copy([words.drawTitle(room.name, drawId), ...stage.outcome.groups().map(groupText)].join("\n"));
	};
	const receipt = button(words.receipt, () => downloadReceipt(connection, drawId));
	const keeping = h("div", "row", showAll, button(words.copyResults, copyAll), receipt);

	stage.controls.append(pager(room, stage), query.element, h("div", "row", revealOwn, revealAll));
	stage.element.append(keeping);
	stage.watch(() => {
		const isOpen = room.phase === "reveal";
		const { home } = stage;
		revealOwn.hidden = !(isOpen && home?.names.includes(room.me) && stage.isSecret(room.me));
		revealOwn.classList.toggle("primary", !room.isHost);
		revealAll.hidden = !(isOpen && room.isHost);
		query.element.hidden = revealAll.hidden || home?.names.length === home?.total;
		keeping.hidden = isOpen || stage.isRunning;
		showAll.hidden = isComplete();
	});
}

/** @param {Room} room @param {Stage} stage */
function pager(room, stage) {
	let [previous, next] = [0, 0];
	const turnTo = (/** @type {number} */ page) => report(room.connection.ask(`/ladder ${page}`));
	const back = button(words.previous, () => turnTo(previous));
	const forward = button(words.next, () => turnTo(next));
	const goHome = button(words.myPart, () => stage.home && stage.show(stage.home));
	const place = h("p", "hint");
	const element = h("div", "pager", place, h("div", "row", back, goHome, forward));
	stage.watch(() => {
		if (!stage.ladder) return;
		const { first, names, total } = stage.ladder.picture;
		const end = first + names.length;
		[previous, next] = [Math.ceil(first / PAGE_COLUMNS), Math.floor(end / PAGE_COLUMNS) + 1];
		element.hidden = names.length === total;
		place.textContent = words.part(first + 1, end, total);
		back.disabled = first === 0;
		forward.disabled = end === total;
		goHome.disabled = stage.ladder.picture === stage.home;
		goHome.hidden = !stage.home?.names.includes(room.me);
	});
	return element;
}
