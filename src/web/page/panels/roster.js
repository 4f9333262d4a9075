// Who is in the room, and what the host may do about it.

import { addNames } from "./add-names.js";
import { claimHost } from "./claim.js";
import { button, card, h, set } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { report } from "../ui/messages.js";
import { words } from "../words/words.js";

/** @import { Member } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */

/** A longer list is searched, not scrolled. */
const MOST_SHOWN = 100;

/** @param {Room} room */
export function rosterPanel(room) {
	const run = (/** @type {string} */ command) => report(room.connection.ask(command));
	let chosen = "";
	/** @type {Member[] | undefined} */
	let listed;

	const list = h("ul", "chips");
	const search = new Field(words.findName, { type: "search" });
	const load = button(words.showMembers, () => run("/who"));
	const about = h("p", "hint");
	const handOver = button(words.handOver, () => run(`/host ${chosen}`));
	const kick = button(words.kick, () => run(`/kick ${chosen}`), "danger");
	const actions = h("div", "chosen", about, h("div", "row", handOver, kick));
	const role = button("", () => run(room.isPlayer ? "/watch" : "/play"));
	const lock = button("", () => run(room.isLocked ? "/unlock" : "/lock"));

	/** @param {Member} member */
	function chip({ name, role, connected, added }) {
		const tags = [
			name === room.me && words.meTag,
			name === room.host && words.hostTag,
			role === "watcher" && words.watcherTag,
			added ? words.addedTag : !connected && words.awayTag,
		].filter(Boolean);
		const choose = () => {
			chosen = chosen === name ? "" : name;
			renderList();
		};
		const element =
			room.isHost && name !== room.me
				? set(button(name, choose, "chip"), { "aria-expanded": `${name === chosen}`, value: name })
				: h("span", name === room.me ? "chip mine" : "chip", name);
		if (tags.length > 0) element.append(" ", h("small", {}, tags.join(" · ")));
		return h("li", {}, element);
	}

	function renderList() {
		const members = room.members ?? [];
		const focused = list.querySelector(":focus")?.getAttribute("value");
		search.element.hidden = members.length <= MOST_SHOWN;
		const wanted = search.element.hidden ? "" : search.input.value.trim().toLowerCase();
		const found = members.filter(({ name }) => name.toLowerCase().includes(wanted));
		list.replaceChildren(...found.slice(0, MOST_SHOWN).map(chip));
		if (found.length > MOST_SHOWN)
			list.append(h("li", "hint", words.others(found.length - MOST_SHOWN)));
		[...list.querySelectorAll("button")].find(({ value }) => value === focused)?.focus();

		const member = members.find(({ name }) => name === chosen);
		actions.hidden = !member || !room.isHost;
		about.textContent = `${chosen} ${member?.address ?? ""}`;
		handOver.hidden = !member?.connected;
	}

	search.input.addEventListener("input", renderList);
	room.watch(() => {
		role.textContent = room.isPlayer ? words.watch : words.play;
		lock.textContent = room.isLocked ? words.unlock : words.lock;
		lock.hidden = !room.isHost;
		load.hidden = room.followsMembers || room.members !== undefined;
		if (listed !== room.members) renderList();
		listed = room.members;
	});
	renderList();
	return card(
		words.members,
		search.element,
		list,
		actions,
		h("div", "row", load, role, lock),
		addNames(room),
		claimHost(room),
	);
}
