// Makes teams by their number, their size or their names.

import { refusal } from "../connection/connection.js";
import { quoted } from "../connection/lines.js";
import { Choice, Switch } from "../ui/buttons.js";
import { fill, h, stack } from "../ui/dom.js";
import { Field, NumberField } from "../ui/field.js";
import { words } from "../words/host.js";

/** A switch that only the page knows of. @param {string} label */
function option(label) {
	/** @type {Switch} */
	const it = new Switch(label, (isOn) => it.show(isOn));
	return it;
}

/** @param {import("../state/room.js").Room} room */
export function teamsForm(room) {
	const mix = option(words.mixGroups);
	const fresh = option(words.newTeammates);
	/** The form is filled in once for a room, so that a new connection undoes none of the host's choices. */
	let startedIn = "";

	/** @param {string} teams */
	function send(teams) {
		startedIn = room.name;
		const options = [mix.isOn && !mix.element.hidden && "mix", fresh.isOn && "new"];
		return room.connection.askTyped([teams, ...options.filter(Boolean)].join(" "), "/teams");
	}

	/** @param {string} label @param {number} value @param {number} least @param {string} prefix */
	function byNumber(label, value, least, prefix) {
		const field = new NumberField(label, value);
		const split = async () =>
			room.count > 0
				? field.within(least, Math.max(least, room.count), (number) => send(prefix + number))
				: refusal(words.errors.no_players);
		field.action(words.drawTeams, split, "primary");
		return field;
	}

	const named = new Field(words.teamNames, { placeholder: words.teamNamesExample });
	// One name alone could be taken for a number of teams.
	const splitByName = async () =>
		/[,，、]/.test(named.text) ? send(named.text) : refusal(words.twoTeamNames);
	named.action(words.drawTeams, splitByName, "primary");

	/** @type {Record<string, Field>} */
	const fields = {
		count: byNumber(words.teamCount, 2, 1, ""),
		size: byNumber(words.teamSize, 4, 2, "of "),
		names: named,
	};
	const chosen = h("div");
	const ways = new Choice(words.drawTeams, words.teamWays, choose);

	/** @param {string} way */
	function choose(way) {
		ways.show(way);
		fill(chosen, [fields[way].element]);
	}

	/** @param {import("../connection/events.js").Teams} teams As they were last made in this room. */
	function startAs(teams) {
		const names = teams.names?.map((name) => (/[,，、*"]/.test(name) ? quoted(name) : name));
		const way = names ? "names" : teams.size ? "size" : "count";
		fields[way].input.value = `${names?.join(", ") ?? teams.size ?? teams.count}`;
		mix.show(teams.mix);
		fresh.show(teams.new);
		choose(way);
	}

	choose("count");
	room.watch(() => {
		if (!room.rules.teams || startedIn === room.name) return;
		startedIn = room.name;
		startAs(room.rules.teams);
	});
	room.watch(() => (mix.element.hidden = !room.members?.some(({ group }) => group)));
	return stack(ways.element, chosen, mix.element, fresh.element);
}
