// Resume codes. A tab remembers its own seat, for a reload. The browser remembers the latest few,
// for someone who closes the tab and scans the QR code again.

import { sameName } from "./same-name.js";

/** @typedef {{room: string, name: string, code: string, isVacant?: boolean}} Seat */
/** @typedef {"sessionStorage" | "localStorage"} Store */

const KEY = "sadari.seats";
const MOST_SEATS = 8;

/** @param {Store} store @returns {Seat[]} */
function read(store) {
	try {
		return JSON.parse(window[store].getItem(KEY) ?? "[]");
	} catch {
		return [];
	}
}

/** @param {Store} store @param {Seat[]} seats */
function write(store, seats) {
	try {
		window[store].setItem(KEY, JSON.stringify(seats.slice(0, MOST_SEATS)));
	} catch {
		// Where storage is blocked, a seat outlasts a lost connection but not a reload.
	}
}

/** @param {Seat} seat */
const others = (seat) => read("localStorage").filter(({ code }) => code !== seat.code);

/** @param {Store} store @param {string} room */
const seatsIn = (store, room) => read(store).filter((seat) => sameName(seat.room, room));

/** @param {Seat} seat */
export function remember(seat) {
	write("sessionStorage", [seat]);
	write("localStorage", [seat, ...others(seat)]);
}

/** Keeps this tab from taking its seat back after a reload. */
export const disown = () => write("sessionStorage", []);

/** @param {Seat} seat */
export function forget(seat) {
	disown();
	write("localStorage", others(seat));
}

/** The seat to take without asking: never one that another open tab may be using. @param {string} room */
export const unclaimedSeat = (room) =>
	seatsIn("sessionStorage", room)[0] ?? seatsIn("localStorage", room).find((it) => it.isVacant);

/** The seats that this browser has in a room, latest first. @param {string} room */
export const knownSeats = (room) => seatsIn("localStorage", room);
