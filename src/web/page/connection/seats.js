// Resume codes. A tab remembers its own seat, for a reload. The browser remembers the latest few,
// for someone who closes the tab and scans the QR code again.

import { sameName } from "./lines.js";
import { load, save } from "./storage.js";

/** @import { Store } from "./storage.js" */

/**
 * @typedef {object} Seat
 * @property {string} room
 * @property {string} name
 * @property {string} code
 * @property {number} [tab] Tells apart the tabs that have sat in it.
 * @property {number} [serverStart] When the server that gave it started, by that server's clock.
 * @property {number} [seenAt] When the server last answered someone in it.
 * @property {boolean} [isPending] It was asked for, and no welcome has come.
 * @property {boolean} [isSure] Its name is taken as it is, however near a listed one.
 * @property {boolean} [isVacant] Its tab was closed.
 * @property {boolean} [isHost]
 * @property {boolean} [isWatching]
 */

const KEY = "seats";
const MOST_SEATS = 8;

export const THIS_TAB = Math.random();

/** @param {Store} store @returns {Seat[]} */
const read = (store) => load(store, KEY) ?? [];

/** @param {Seat} seat */
const others = (seat) => read("localStorage").filter(({ code }) => code !== seat.code);

/** @param {Store} store @param {string} room */
const seatsIn = (store, room) => read(store).filter((seat) => sameName(seat.room, room));

/** @param {Seat} seat */
export function remember(seat) {
	save("sessionStorage", KEY, [seat]);
	save("localStorage", KEY, [seat, ...others(seat)].slice(0, MOST_SEATS));
}

/** Keeps this tab from taking its seat back after a reload. */
export const disown = () => save("sessionStorage", KEY, []);

/** @param {Seat} seat */
export function forget(seat) {
	disown();
	save("localStorage", KEY, others(seat));
}

/** The seats that this browser has in a room, latest first. @param {string} room */
export const knownSeats = (room) => seatsIn("localStorage", room);

/**
 * The seat to take without asking: this tab's own, or that of a closed one.
 * @param {string} room
 */
export const unclaimedSeat = (room) =>
	seatsIn("sessionStorage", room)[0] ?? knownSeats(room).find((it) => it.isVacant);

/** Whether another tab has sat down in it since, and is still open. @param {Seat} seat */
export function isUsedElsewhere(seat) {
	const latest = knownSeats(seat.room).find(
		({ name, code }) => code === seat.code || sameName(name, seat.name),
	);
	return latest !== undefined && latest.tab !== seat.tab && !latest.isVacant;
}
