// Adds people from a table, and says beforehand what that does to those who are already here.

import { folded } from "../connection/lines.js";
import { fold, hint } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { words } from "../words/host.js";
import { few } from "../words/words.js";
import { importRows } from "./import-rows.js";
import { ownPartQuestion } from "./own-part.js";
import { remarks, tableInput } from "./table-input.js";

/** @import { Member } from "../connection/events.js" */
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

/** @param {import("../state/room.js").Room} room */
export function listImport(room) {
	const ownPart = ownPartQuestion(room);

	/** @param {Reading} reading */
	async function commit(reading) {
		const { people = [] } = reading;
		const extras = extrasOf(reading);
		const rows = people.map((person) => [
			person.name,
			...extras.map((it) => `${person[it] ?? ""}`),
		]);
		// The names are as previewed, so a star in one must not be read as tickets again.
		const opening = extras.includes("tickets") ? "/import" : "/import tickets=0";
		const reply = await importRows(room.connection, opening, ["name", ...extras], rows);
		if (!reply.imported) return reply;
		toast(words.added(reply.imported.added));
		element.open = false;
		ownPart.ask(people.map(({ name }) => name));
		return reply;
	}

	const input = tableInput(room.connection, {
		what: "",
		label: words.namesToAdd,
		roles: words.columns,
		cellsOf: ({ people = [] }) => people.map((person) => [person.name, ...detailsOf(person)]),
		remarksOn: (reading) => remarksOn(reading, room.members ?? []),
		action: words.addPeople,
		commit,
	});
	const element = fold(words.addNames, input);
	return { element, question: ownPart.element };
}
