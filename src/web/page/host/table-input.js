// Takes a table of people or prizes from a paste or a file. The host sees the whole reading, and can
// correct it, before anything changes.

import { Switch, button } from "../ui/buttons.js";
import { fill, h, hint, row, stack, write } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { soon } from "../ui/time.js";
import { linesIn, namesIn } from "../ui/typed-names.js";
import { words } from "../words/host.js";
import { Choosers } from "./choosers.js";
import { bytesOf, read } from "./reading.js";

/** @import { Connection, Reply } from "../connection/connection.js" */
/** @import { Reading } from "./reading.js" */

/**
 * @typedef {object} Kind What the table holds.
 * @property {string} what For the preview's query.
 * @property {string} label
 * @property {Record<string, string>} roles The label of each thing that a column can hold.
 * @property {(reading: Reading) => string[][]} cellsOf The rows to show.
 * @property {(reading: Reading) => HTMLElement[]} remarksOn
 * @property {(count: number) => string} action
 * @property {(reading: Reading) => Promise<Reply>} commit
 */

const TYPING_DELAY_MS = 400;
const FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.xls,.ods";
const MOST_ROWS = 200;
const MOST_REMARKS = 10;
/** The refusals that the page has better advice for. @type {Record<string, string>} */
const ADVICE = {
	which_column: words.whichColumn,
	prize_table: words.isPrizeTable,
	which_count: words.whichCount,
};

/** @param {string} title @param {string[]} lines @param {string} className */
export function remarks(title, lines, className) {
	if (lines.length === 0) return [];
	const shown = [`${title}: ${lines.length}`, ...lines.slice(0, MOST_REMARKS)];
	if (lines.length > MOST_REMARKS) shown.push("…");
	return [h("p", className, shown.join("\n"))];
}

/** @param {string[][]} rows */
export function tableOf(rows) {
	if (rows.length === 0) return [];
	const shown = rows
		.slice(0, MOST_ROWS)
		.map((cells) => h("tr", {}, ...cells.map((text) => h("td", {}, text))));
	const more = rows.length > MOST_ROWS ? [hint("…")] : [];
	return [h("div", { class: "preview", tabindex: 0 }, h("table", {}, ...shown), ...more)];
}

/**
 * Whether typed lines hold more people than the server, which expects a table, has found in them.
 * @param {string[]} names
 * @param {Reading} reading
 */
function holdsMore(names, { people = [], account }) {
	const areNames = new Set(names).size === names.length && names.every((it) => /\p{L}/u.test(it));
	return areNames && !account?.heading && names.length > people.length;
}

/** @param {Connection} connection @param {Kind} kind */
export function tableInput(connection, kind) {
	const pasted = new Field(kind.label, { rows: 4, wrap: "off" }, "textarea");
	const picker = h("input", { type: "file", accept: FILE_TYPES, hidden: "" });
	const pick = button(words.chooseFile, () => picker.click());
	const preview = stack();
	const choosers = new Choosers(kind.roles, refresh);
	const accept = button("", commit, "primary");
	const splitting = new Switch(words.severalOnALine, (isOn) => {
		wantsSplit = isOn;
		choosers.choices = {};
		return refresh();
	});
	/** Whether each typed line is several people. It is guessed until the host says. @type {boolean | undefined} */
	let wantsSplit;
	/** @type {Blob | undefined} */
	let table;
	/** @type {Reading} */
	let shown = {};
	let latestRequest = 0;

	/** @param {Reading} reading */
	function show(reading) {
		const rows = kind.cellsOf(reading);
		const skipped = (reading.skipped ?? []).map(({ text }) => text);
		shown = reading;
		fill(preview, [
			...tableOf(rows),
			...(reading.reading ? [hint(reading.reading.join("\n"))] : []),
			...kind.remarksOn(reading),
			...remarks(words.skippedRows, skipped, "error"),
		]);
		choosers.show(reading);
		pasted.complain(ADVICE[reading.code ?? ""] ?? reading.text ?? "");
		splitting.element.hidden = true;
		accept.hidden = rows.length === 0;
		accept.disabled = false;
		write(accept, kind.action(rows.length));
	}

	async function refresh() {
		const request = ++latestRequest;
		accept.disabled = true;
		const query = [...choosers.query, ["what", kind.what]];
		const asTable = table ? await read(table, query) : {};
		const isTyped = kind.what === "" && !pasted.text.includes("\t");
		const names = isTyped ? namesIn(pasted.text) : [];
		const isInDoubt = names.length > linesIn(pasted.text).length && holdsMore(names, asTable);
		const isSplit = isInDoubt && (wantsSplit ?? true);
		const reading = isSplit ? await read(new Blob([names.join("\n")]), query) : asTable;
		if (request !== latestRequest) return;
		show(reading);
		splitting.show(isSplit);
		splitting.element.hidden = !isInDoubt;
		choosers.element.hidden ||= isSplit;
	}

	/** @param {Blob | undefined} source */
	function take(source) {
		table = source;
		latestRequest += 1;
		accept.disabled = true;
		choosers.choices = {};
		wantsSplit = undefined;
		write(pick, source instanceof File ? source.name : words.chooseFile);
	}

	async function commit() {
		if (table && !(await bytesOf(table))) return show({ text: words.chooseAgain });
		const { error } = await pasted.report(kind.commit(shown));
		if (error) return;
		pasted.input.value = "";
		take(undefined);
		show({});
	}

	const refreshSoon = soon(refresh, () => TYPING_DELAY_MS);
	function takeText() {
		take(pasted.text ? new Blob([pasted.input.value]) : undefined);
		refreshSoon();
	}

	pasted.input.addEventListener("input", takeText);
	picker.addEventListener("change", () => {
		take(picker.files?.[0]);
		// Emptied, it tells of the same file when that is mended and chosen again.
		pasted.input.value = picker.value = "";
		refresh();
	});
	connection.on("welcome", () => shown.code === "unsent" && refresh());
	show({});
	if (pasted.text) takeText();
	return stack(
		pasted.element,
		row(pick, picker),
		preview,
		splitting.element,
		choosers.element,
		accept,
	);
}
