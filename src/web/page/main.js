// The page of a person: moves between the first screen, a room and a solo game.

import { invitationInAddress, pathOf, roomInAddress } from "./connection/address.js";
import { Connection } from "./connection/connection.js";
import { sameName } from "./connection/lines.js";
import { unclaimedSeat } from "./connection/seats.js";
import { Visit } from "./connection/visit.js";
import { entryView } from "./panels/entry.js";
import { roomView } from "./panels/room-view.js";
import { gameInAddress, soloView } from "./solo/place.js";
import { Restart } from "./state/restart.js";
import { Room } from "./state/room.js";
import { ignoreSecondTaps } from "./ui/buttons.js";
import { Field } from "./ui/field.js";
import { keepFocusNear } from "./ui/focus.js";
import { showTrouble } from "./ui/messages.js";
import { words } from "./words/words.js";

const connection = new Connection();
const room = new Room(connection);
const restart = new Restart(room);
const invited = invitationInAddress()?.name;
const unclaimed = gameInAddress() ? undefined : unclaimedSeat(roomInAddress());
// An invitation opens the room as its person, whoever used this browser last.
const seat = invited && !sameName(invited, unclaimed?.name ?? "") ? undefined : unclaimed;
const visit = new Visit(room, seat, {
	onOutside: showEntry,
	onRejoined: () => restart.tellOfRejoining(),
});
const inside = roomView(room, restart, () => confirm(words.confirmLeave) && visit.leave());
const solo = soloView(connection, () => (location.hash = ""));
const entry = entryView(connection, visit, (game) => (location.hash = game));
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
	// Someone who is invited has nothing to type, so no keyboard need come up.
	if (!invited) entry.name.input.focus();
}

function followAddress() {
	const game = gameInAddress();
	if (!game) return showEntry();
	solo.show(game);
	show(solo.element);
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

addEventListener("hashchange", () => {
	if (invitationInAddress()) return location.reload();
	if (room.name) return;
	// A game may have left a question waiting, and a new connection starts at the menu.
	if (!solo.element.hidden) connection.open();
	followAddress();
});

ignoreSecondTaps();
keepFocusNear();
document.body.append(...views);
if (seat) show();
else followAddress();
connection.open();
document.documentElement.classList.add("started");
