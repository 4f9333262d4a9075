// Who is in the room.

import { Switch, button } from "../ui/buttons.js";
import { run } from "../ui/commands.js";
import { fill, fold, h, set } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { words } from "../words/words.js";

/** @import { Member } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */

/** A longer list gets a search field, and a much longer one is cut. */
const SEARCH_ABOVE = 30;
const MOST_SHOWN = 100;

/** @param {Member} member @param {Room} room */
function tagsOf({ name, role, connected, added, tickets, group, listed, listed_as }, room) {
	const isStray =
		room.isHost && !listed && role === "player" && room.members?.some((it) => it.listed);
	const tags = [
		name === room.me && words.meTag,
		name === room.host && words.hostTag,
		listed_as && words.listedAs(listed_as),
		isStray && name !== room.me && words.unlistedTag,
		group,
		tickets > 1 && words.ticketsTag(tickets),
		role === "watcher" && (added ? words.absentTag : words.watcherTag),
		!added && !connected && words.awayTag,
	];
	return tags.filter(Boolean).join(" · ");
}

/** @param {Room} room @param {import("./host-places.js").HostPlaces} places */
export function peoplePanel(room, places) {
	const list = h("ul", "chips people");
	const search = new Field(words.findName, { type: "search" });
	const load = button(words.showMembers, () => run(room, "/who"));
	const playing = new Switch(words.takePart, (isOn) => run(room, isOn ? "/play" : "/watch"));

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
			places.chosen = places.chosen === name ? "" : name;
			room.changed();
		};
		const element = room.isHost
			? set(button(name, choose, className), {
					"aria-expanded": name === places.chosen,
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
		const found = members.filter(({ name, group, listed_as }) =>
			[name, group, listed_as].some((text) => text?.toLowerCase().includes(wanted)),
		);
		const shown = found.slice(0, MOST_SHOWN);
		const withoutDevice = shown.filter(({ added }) => added).map(chip);
		fill(list, shown.filter(({ added }) => !added).map(chip));
		if (withoutDevice.length > 0)
			list.append(h("li", "hint divider", words.noDevice), ...withoutDevice);
		if (found.length > MOST_SHOWN)
			list.append(h("li", "hint", words.others(found.length - MOST_SHOWN)));
		list.scrollTop = scrollTop;
		const again = [...list.querySelectorAll("button")].find(({ value }) => value === focused);
		again?.focus({ preventScroll: true });
	}

	search.input.addEventListener("input", render);
	room.watchFor(() => [room.members, room.isHost, places.chosen], render);
	room.watch(() => {
		playing.show(room.isPlayer);
		playing.element.hidden = room.isListOnly && !room.isInCharge;
		load.hidden = room.followsMembers || room.members !== undefined;
	});
	const element = fold(words.members, search.element, list, places.person, load, playing.element);
	element.open = true;
	return element;
}
