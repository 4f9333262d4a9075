// The page: moves between the first screen, a room and a solo game, and holds on to the seat.

import { pathOf, roomInAddress } from "./connection/address.js";
import { Connection } from "./connection/connection.js";
import { entryView } from "./panels/entry.js";
import { Room } from "./state/room.js";
import { roomView } from "./panels/room-view.js";
import { sameName } from "./connection/same-name.js";
import { disown, forget, knownSeats, remember, unclaimedSeat } from "./connection/seats.js";
import { soloView } from "./solo/solo.js";
import { words } from "./words/words.js";

/** @import { Seat } from "./connection/seats.js" */

const connection = new Connection();
const room = new Room(connection);
const inside = roomView(room, leave);
const solo = soloView(connection, () => showEntry());
const entry = entryView(connection, enter, (game) => {
	show(solo.element);
	solo.start(game);
});
const views = [entry.element, inside, solo.element];

/** The seat that every new connection takes back. @type {Seat | undefined} */
let seat = unclaimedSeat(roomInAddress());

/** @param {HTMLElement} [view] */
function show(view) {
	for (const it of views) it.hidden = it !== view;
	document.title = view === inside ? `${room.name} · ${words.title}` : words.title;
	scrollTo(0, 0);
}

function showEntry(why = "") {
	if (seat) entry.name.input.value = seat.name;
	seat = undefined;
	room.exit();
	show(entry.element);
	entry.name.complain(why);
	entry.name.input.focus();
}

/** A code that failed is never tried again, since three close the connection. @param {Seat} held */
async function resume(held) {
	const reply = await connection.ask(`/resume ${held.code}`);
	if (reply.welcome) room.skipPrompt();
	else if (reply.error?.code === "wrong_code") forget(held);
	return reply;
}

/** @param {string} roomName @param {string} name */
async function enter(roomName, name) {
	await connection.ready();
	const held = knownSeats(roomName).find((it) => sameName(it.name, name));
	if (held && (await resume(held)).welcome) return {};
	const asked = await connection.ask(`/join ${roomName}`);
	return asked.error ? asked : connection.answer(name);
}

async function leave() {
	if (!confirm(words.confirmLeave)) return;
	const left = seat;
	disown();
	showEntry();
	// If the server did not hear, it still holds the seat, and only the code leads back to it.
	if (!(await connection.ask("/menu")).error && left) forget(left);
}

connection.on("open", async () => {
	if (!seat) return;
	const { error } = await resume(seat);
	// Only someone who was just in the room needs to hear why they no longer are.
	if (error?.code === "wrong_code") showEntry(room.name && words.seatExpired);
});
connection.on("welcome", ({ name, resume: code }) => {
	seat = { room: room.name, name: name ?? "", code: code ?? "" };
	remember(seat);
	if (!sameName(room.name, roomInAddress())) history.replaceState(null, "", pathOf(room.name));
	if (!inside.hidden) return;
	show(inside);
	inside.querySelector("h1")?.focus();
});
connection.on("bye", ({ reason, text }) => {
	if (reason === "shutdown") return;
	if (seat && reason !== "replaced") forget(seat);
	disown();
	showEntry(text);
});
addEventListener("pagehide", () => seat && remember({ ...seat, isVacant: true }));
addEventListener("pageshow", ({ persisted }) => persisted && seat && remember(seat));

document.body.append(...views);
if (seat) show();
else showEntry();
connection.open();
document.documentElement.classList.add("started");
