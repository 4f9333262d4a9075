// Who is in the room.

import { listImport } from "../host/list-import.js";
import { PersonActions, roomActions } from "../host/people-actions.js";
import { whenChanged } from "../state/watchable.js";
import { Switch, button } from "../ui/buttons.js";
import { card, fill, h, set } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";
import { claimHost } from "./claim.js";

/** @import { Member } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */

/** A longer list gets a search field, and a much longer one is cut. */
const SEARCH_ABOVE = 30;
const MOST_SHOWN = 100;

/** @param {Member} member @param {Room} room */
function tagsOf({ name, role, connected, added, tickets, group }, room) {
	const tags = [
		name === room.me && words.meTag,
		name === room.host && words.hostTag,
		group,
		tickets > 1 && words.ticketsTag(tickets),
		role === "watcher" && (added ? words.absentTag : words.watcherTag),
		!added && !connected && words.awayTag,
	];
	return tags.filter(Boolean).join(" · ");
}

/** @param {Room} room */
export function peoplePanel(room) {
	/** @param {string} command */
	const run = (command) => report(room.connection.ask(command));
	const list = h("ul", "chips people");
	const search = new Field(words.findName, { type: "search" });
	const load = button(words.showMembers, () => run("/who"));
	const playing = new Switch(words.takePart, (isOn) => run(isOn ? "/play" : "/watch"));
	const actions = new PersonActions(room);

	/** @param {Member} member */
	function chip(member) {
		const { name, role, added } = member;
		const classes = [
			"chip",
			name === room.me && "mine",
			role === "watcher" && "out",
			added && "added",
		];
		const className = classes.filter(Boolean).join(" ");
		const choose = () => {
			actions.toggle(name);
			render();
		};
		const element = room.isHost
			? set(button(name, choose, className), {
					"aria-expanded": name === actions.chosen,
					value: name,
				})
			: h("span", className, name);
		const tags = tagsOf(member, room);
		if (tags) element.append(" ", h("small", {}, tags));
		return h("li", {}, element);
	}

	function render() {
		const members = room.members ?? [];
		const focused = list.querySelector(":focus")?.getAttribute("value");
		const { scrollTop } = list;
		search.element.hidden = members.length <= SEARCH_ABOVE;
		const wanted = search.element.hidden ? "" : search.text.toLowerCase();
		const found = members.filter(({ name }) => name.toLowerCase().includes(wanted));
		fill(list, found.slice(0, MOST_SHOWN).map(chip));
		if (found.length > MOST_SHOWN)
			list.append(h("li", "hint", words.others(found.length - MOST_SHOWN)));
		list.scrollTop = scrollTop;
		const again = [...list.querySelectorAll("button")].find(({ value }) => value === focused);
		again?.focus({ preventScroll: true });
	}

	search.input.addEventListener("input", render);
	room.watch(whenChanged(() => [room.members, room.isHost], render));
	room.watch(() => {
		playing.show(room.isPlayer);
		load.hidden = room.followsMembers || room.members !== undefined;
	});
	const more = h("div", "folds", listImport(room), roomActions(room), claimHost(room));
	return card(words.members, search.element, list, actions.element, load, playing.element, more);
}
