// The page of a person: moves between the first screen, a room and a solo game.

import { pathOf, roomInAddress } from "./connection/address.js";
import { Connection } from "./connection/connection.js";
import { sameName } from "./connection/lines.js";
import { unclaimedSeat } from "./connection/seats.js";
import { Visit } from "./connection/visit.js";
import { entryView } from "./panels/entry.js";
import { roomView } from "./panels/room-view.js";
import { soloView } from "./solo/solo.js";
import { Room } from "./state/room.js";
import { ignoreSecondTaps } from "./ui/buttons.js";
import { Field } from "./ui/field.js";
import { showTrouble, toast } from "./ui/messages.js";
import { words } from "./words/words.js";

const connection = new Connection();
const room = new Room(connection);
const seat = unclaimedSeat(roomInAddress());
const visit = new Visit(room, seat, {
	onOutside: showEntry,
	onRejoined: () => toast(words.rejoined),
});
const inside = roomView(room, () => confirm(words.confirmLeave) && visit.leave());
const solo = soloView(connection, showEntry);
const entry = entryView(connection, visit, (game) => {
	solo.show(game);
	show(solo.element);
});
const views = [entry.element, inside, solo.element];

/** @param {HTMLElement} [view] */
function show(view) {
	for (const it of views) it.hidden = it !== view;
	document.title = view === inside ? `${room.name} · ${words.title}` : words.title;
	scrollTo(0, 0);
}

function showEntry(name = "", why = "") {
	show(entry.element);
	if (name) entry.name.input.value = name;
	entry.name.complain(why);
	entry.name.input.focus();
}

function showStatus() {
	showTrouble(connection.trouble || (visit.isWaitingForHost ? words.waitingForHost : ""));
	if (!connection.trouble) Field.forgetOutage();
}

connection.watch(showStatus);
visit.watch(showStatus);
room.on("welcome", () => {
	if (!sameName(room.name, roomInAddress())) {
		history.replaceState(null, "", pathOf(room.name) + location.search);
	}
	if (!inside.hidden) return;
	show(inside);
	inside.querySelector("h1")?.focus();
});

ignoreSecondTaps();
document.body.append(...views);
if (seat) show();
else showEntry();
connection.open();
document.documentElement.classList.add("started");
