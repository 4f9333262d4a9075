// Adds people from a table, and says beforehand what that does to those who are already here.

import { refusal } from "../connection/connection.js";
import { folded, quotedList } from "../connection/lines.js";
import { fold, hint } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { words } from "../words/host.js";
import { few } from "../words/words.js";
import { importRows } from "./import-rows.js";
import { remarks, tableInput } from "./table-input.js";

/** @import { Member } from "../connection/events.js" */
/** @import { Room } from "../state/room.js" */
/** @import { Person, Reading } from "./reading.js" */

/** A column that the table lacks is left out, so those who are here keep what they have. @param {Reading} reading */
const extrasOf = ({ chosen }) =>
	/** @type {const} */ (["group", "tickets"]).filter((it) => chosen?.[it]);

/** @param {Person} person */
const detailsOf = ({ group, tickets }) => [
	group ?? "",
	tickets > 1 ? words.ticketsTag(tickets) : "",
];

/** @param {Person} person */
const described = (person) => detailsOf(person).filter(Boolean).join(" · ") || words.noColumn;

/** @param {Reading} reading @param {Member[]} members */
function remarksOn(reading, members) {
	const { people = [], changed = [] } = reading;
	if (people.length === 0) return [];
	/** @param {Member} member */
	const namesOf = ({ name, listed_as = name }) => [name, listed_as].map(folded);
	const here = new Map(members.flatMap((member) => namesOf(member).map((name) => [name, member])));
	const inTable = new Set(people.map(({ name }) => folded(name)));
	const extras = extrasOf(reading);

	const replaced = people.flatMap((person) => {
		const before = here.get(folded(person.name));
		if (!before) return [];
		const after = { ...before, ...Object.fromEntries(extras.map((it) => [it, person[it]])) };
		const [from, to] = [before, after].map(described);
		return from === to ? [] : [`${person.name}: ${from} → ${to}`];
	});
	const staying = members.filter(
		(it) => (it.listed ?? it.added) && !namesOf(it).some((name) => inTable.has(name)),
	);
	const known = people.filter(({ name }) => here.has(folded(name))).map(({ name }) => name);
	return [
		...remarks(
			words.changedNames,
			changed.map(({ row, name }) => words.atRow(row, name)),
			"hint",
		),
		...(known.length > 0 ? [hint(words.alreadyHere(few(known)))] : []),
		...remarks(words.replaced, replaced, "warning"),
		...(staying.length > 0 ? [hint(words.notInTable(few(staying.map(({ name }) => name))))] : []),
	];
}

/**
 * Gives each set a label for the column of households. A row has one cell there, so a set that
 * shares someone with an earlier one is left over.
 * @param {string[][]} sets
 */
function households(sets) {
	/** @type {Map<string, string>} */
	const labels = new Map();
	const leftOver = [];
	for (const [index, names] of sets.entries()) {
		if (names.some((name) => labels.has(name))) leftOver.push(names);
		else for (const name of names) labels.set(name, `household ${index + 1}`);
	}
	return { labels, leftOver };
}

/** @param {Room} room @param {Reading} reading */
async function importPeople({ connection }, reading) {
	const { people = [], apart = [] } = reading;
	const { labels, leftOver } = households(apart);
	const extras = extrasOf(reading);
	const rows = people.map((person) => [
		person.name,
		person.id_hash ?? "",
		labels.get(person.name) ?? "",
		...extras.map((it) => `${person[it] ?? ""}`),
	]);
	// The names are as previewed, so a star in one must not be read as tickets again.
	const choices = [!extras.includes("tickets") && "tickets=0", apart.length > 0 && "apart=apart"];
	const opening = ["/import", ...choices.filter(Boolean)].join(" ");
	const reply = await importRows(
		connection,
		opening,
		["name", "id_hash", "apart", ...extras],
		rows,
	);
	if (reply.error || leftOver.length === 0) return reply;
	return {
		...reply,
		...(await connection.ask(leftOver.map((names) => `/apart ${quotedList(names)}`))),
	};
}

/** A stand-in may add new names, and nothing else of a table. @param {Room} room @param {Reading} reading */
async function addNewNames({ connection, members = [] }, { people = [] }) {
	const listed = new Set(members.filter((it) => it.listed).map(({ name }) => folded(name)));
	const names = people.map(({ name }) => name).filter((name) => !listed.has(folded(name)));
	return names.length > 0 ? connection.ask(`/add ${quotedList(names)}`) : refusal(words.nobodyNew);
}

/** @param {Room} room */
export function listImport(room) {
	/** @param {Reading} reading */
	async function commit(reading) {
		const reply = await (room.isStandIn ? addNewNames : importPeople)(room, reading);
		if (reply.error) return reply;
		toast(words.added((reply.imported ?? reply.added)?.added ?? 0));
		element.open = false;
		scrollTo(0, 0);
		return reply;
	}

	const input = tableInput(room.connection, {
		what: "",
		label: words.namesToAdd,
		roles: words.columns,
		cellsOf: ({ people = [] }) => people.map((person) => [person.name, ...detailsOf(person)]),
		remarksOn: (reading) =>
			room.isStandIn ? [hint(words.onlyNewNames)] : remarksOn(reading, room.members ?? []),
		action: words.addPeople,
		commit,
	});
	const element = fold(words.addNames, input);
	room.watch(
		() => (element.hidden = room.isPrizeListGuarded || (room.isStandIn && room.isListOnly)),
	);
	return element;
}
