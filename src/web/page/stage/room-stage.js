// Puts a room's draws on a stage, for members and the projector alike.

import { looksLikeCommand } from "../connection/connection.js";
import { report } from "../ui/messages.js";
import { sameName } from "../connection/same-name.js";
import { Stage } from "./stage.js";

/** @import { Room } from "../state/room.js" */

/** @param {Room} room */
export function roomStage(room) {
	const { connection } = room;
	const reveal = (/** @type {string} */ query) => report(connection.answer(query));
	/** The query prompt would take such a reward for something else. @param {string} reward */
	const isAmbiguous = (reward) =>
		looksLikeCommand(reward) ||
		["all", ...(stage.ladder?.picture.names ?? [])].some((it) => sameName(it, reward));

	/** @type {Stage} */
	const stage = new Stage({
		me: () => room.me,
		mayReveal: (name) => room.phase === "reveal" && (room.isHost || name === room.me),
		onName: reveal,
		onReward(reward, name) {
			const query = isAmbiguous(reward) ? name : reward;
			return query && reveal(query);
		},
		// Guests stay at their own part, which also spares the server a question from each of them.
		trace: async (name) =>
			room.me && !room.isHost ? undefined : (await connection.ask(`/trace ${name}`)).trace,
	});

	room.on("welcome", () => stage.clear());
	room.on("round", ({ state }) => state === "started" && stage.clear());
	room.on("ladder", (picture) => stage.show(picture));
	room.on("results", (event) =>
		stage.reveal(event, room.phase === "reveal" && !connection.isReplaying),
	);
	room.watch(() => stage.refresh());
	return stage;
}
