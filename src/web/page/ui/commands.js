// Sends a command that a button stands for. A refusal floats above the page.

import { report } from "./messages.js";

/** @import { Room } from "../state/room.js" */

/** @param {Room} room @param {string | string[]} lines */
export const run = (room, lines) => report(room.connection.ask(lines));

/**
 * Asks a question before something that is hard to take back.
 * @param {Room} room
 * @param {string} question
 * @param {string} line
 */
export const runIfSure = (room, question, line) => confirm(question) && run(room, line);
