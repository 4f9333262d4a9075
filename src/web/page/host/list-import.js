// Adds people from a paste or a file. The server's table reader reads it, and the host sees who
// would be added before anyone is.

import { fetchJson } from "../connection/http.js";
import { quoted } from "../connection/lines.js";
import { button } from "../ui/buttons.js";
import { fold, h, row, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { toast } from "../ui/messages.js";
import { soon } from "../ui/time.js";
import { words } from "../words/host.js";
import { language } from "../words/words.js";
import { Preview } from "./list-preview.js";
import { ownPartQuestion } from "./own-part.js";

/** @import { Room } from "../state/room.js" */
/** @import { Reading } from "./list-preview.js" */

const MOST_BYTES = 10 * 2 ** 20;
const TYPING_DELAY_MS = 400;
const FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.xls,.ods";

/** @param {Blob} list @param {Record<string, string>} columns @returns {Promise<Reading>} */
async function read(list, columns) {
	if (list.size > MOST_BYTES) return { text: words.listTooBig };
	const query = new URLSearchParams({ ...columns, lang: language });
	const reading = await fetchJson(`/list/preview?${query}`, { method: "POST", body: list });
	return reading ?? { text: words.listUnread };
}

/** A reading as rows for the server to import. @param {Reading} reading */
function rowsOf({ people = [], chosen }) {
	// A column that the list lacks is left out, so those who are already here keep what they have.
	const extras = /** @type {const} */ (["group", "tickets"]).filter((it) => chosen?.[it]);
	/** @param {string} text */
	const cell = (text) => (text.includes('"') ? quoted(text) : text);
	const rows = people.map((person, index) => [
		index + 1,
		cell(person.name),
		...extras.map((it) => cell(`${person[it] ?? ""}`)),
	]);
	return [["no", "name", ...extras], ...rows].map((cells) => cells.join("\t"));
}

/** @param {Room} room @param {Reading} reading */
async function addAll({ connection }, reading) {
	// Without the prompt, the rows would go out as chat.
	const opened = await connection.ask("/import");
	if (opened.error) return opened;
	const reply = await connection.ask([...rowsOf(reading), "/end"]);
	if (!reply.imported) connection.ask("/cancel");
	return reply;
}

/** @param {Room} room */
export function listImport(room) {
	const pasted = new Field(words.namesToAdd, { rows: 4, wrap: "off" }, "textarea");
	const picker = h("input", { type: "file", accept: FILE_TYPES, hidden: "" });
	const pick = button(words.chooseFile, () => picker.click());
	const preview = new Preview(refresh);
	const ownPart = ownPartQuestion(room);
	const add = button("", commit, "primary");
	/** @type {Blob | undefined} */
	let list;
	/** @type {Reading} */
	let shown = {};
	let latestRequest = 0;

	/** @param {Reading} reading */
	function show(reading) {
		const { people = [] } = reading;
		shown = reading;
		preview.show(reading);
		pasted.complain(reading.code === "which_column" ? words.whichColumn : (reading.text ?? ""));
		add.hidden = people.length === 0;
		add.disabled = false;
		write(add, words.addPeople(people.length));
	}

	async function refresh() {
		const request = ++latestRequest;
		add.disabled = true;
		const reading = list ? await read(list, preview.columns) : {};
		if (request === latestRequest) show(reading);
	}

	/** @param {Blob | undefined} source */
	function take(source) {
		list = source;
		latestRequest += 1;
		add.disabled = true;
		preview.columns = {};
		write(pick, source instanceof File ? source.name : words.chooseFile);
	}

	async function commit() {
		const { imported } = await pasted.report(addAll(room, shown));
		if (!imported) return;
		toast(words.added(imported.added));
		element.open = false;
		ownPart.ask(shown.people?.map(({ name }) => name) ?? []);
		pasted.input.value = "";
		take(undefined);
		show({});
	}

	const refreshSoon = soon(refresh, () => TYPING_DELAY_MS);
	pasted.input.addEventListener("input", () => {
		take(pasted.text ? new Blob([pasted.input.value]) : undefined);
		refreshSoon();
	});
	picker.addEventListener("change", () => {
		take(picker.files?.[0]);
		// Emptied, it tells of the same file when that is mended and chosen again.
		pasted.input.value = picker.value = "";
		refresh();
	});
	show({});

	const element = fold(words.addNames, pasted.element, row(pick, picker), preview.element, add);
	return { element, question: ownPart.element };
}
