// The projector: the invitation while people gather, then the draw, with a small code for latecomers.

import { roomInAddress } from "./connection/address.js";
import { Connection } from "./connection/connection.js";
import { h } from "./ui/dom.js";
import { invitation } from "./panels/invitation.js";
import { showBanner } from "./ui/messages.js";
import { Room } from "./state/room.js";
import { roomStage } from "./stage/room-stage.js";
import { seal } from "./panels/seal.js";
import { words } from "./words/words.js";

const KNOCK_MS = 3000;
const MOST_NAMES = 60;
/** More winners than this need the whole width. */
const FEW_WINNERS = 10;
const SMALLEST_SCALE = 0.3;

const connection = new Connection();
const room = new Room(connection);
const stage = roomStage(room);
const title = h("h1", {}, roomInAddress());
const count = h("p", "count");
const status = h("h2");
const names = h("ul", "chips");
const { warning, line } = seal(room);
const main = h(
	"main",
	{ hidden: "" },
	h("header", {}, title, count, warning, line),
	invitation(room).element,
	h("section", "gathering", status, names),
	stage.element,
);

/** Nobody scrolls a projector, so text shrinks until all of it is in view. */
function fitText() {
	for (const box of [names, ...main.querySelectorAll("dl")]) {
		for (let scale = 1; scale >= SMALLEST_SCALE; scale *= 0.92) {
			box.style.setProperty("--scale", `${scale}`);
			if (box.scrollHeight <= box.clientHeight) break;
		}
	}
}

function render() {
	const players = (room.members ?? []).filter(({ role }) => role === "player");
	// The latest to come are the ones who are looking for their names.
	names.replaceChildren(...players.slice(-MOST_NAMES).map(({ name }) => h("li", "chip", name)));
	if (players.length > MOST_NAMES)
		names.append(h("li", {}, words.others(players.length - MOST_NAMES)));
	count.textContent = words.people(room.count);
	const call = room.isLocked ? words.locked : words.scanToJoin;
	status.textContent = room.phase === "idle" ? call : words.preparing;
	main.hidden = false;
	main.classList.toggle("drawing", stage.ladder !== undefined);
	const winners = main.querySelectorAll("dl > :not(.blank) dd > *").length;
	main.classList.toggle(
		"listing",
		winners > FEW_WINNERS && room.phase === "idle" && !stage.isRunning,
	);
	fitText();
}

let knockTimer = 0;

/** Keeps trying, because a locked or full room may open up. */
async function knock() {
	clearTimeout(knockTimer);
	const { error } = await connection.ask(`/screen ${roomInAddress()}`);
	if (error?.code === "unsent") return;
	showBanner(error?.text ?? "");
	if (error) knockTimer = setTimeout(knock, KNOCK_MS);
}

document.title = `${roomInAddress()} · ${words.title}`;
document.body.append(main);
stage.watch(render);
addEventListener("resize", fitText);
connection.on("open", knock);
connection.open();
document.documentElement.classList.add("started");
