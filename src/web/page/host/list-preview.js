// Shows how a list was read, and lets the host choose other columns.

import { fill, h, hint, stack } from "../ui/dom.js";
import { words } from "../words/host.js";

/**
 * @typedef {{name: string, group: string | null, tickets: number}} Person
 * @typedef {{number: number, heading: string | null, sample: string[]}} Column
 * @typedef {keyof typeof words.columns} Role
 */

/**
 * @typedef {object} Reading The answer of `POST /list/preview`. A refusal has `code` and `text`.
 * @property {Column[]} [columns]
 * @property {Record<Role, number | null>} [chosen]
 * @property {Person[]} [people]
 * @property {{row: number, name: string}[]} [changed]
 * @property {{text: string}[]} [skipped]
 * @property {string} [code]
 * @property {string} [text]
 */

const MOST_PEOPLE = 200;
const MOST_REMARKS = 10;
const ROLES = /** @type {Role[]} */ (Object.keys(words.columns));

/** @param {Person[]} people */
function tableOf(people) {
	const rows = people.slice(0, MOST_PEOPLE).map(({ name, group, tickets }) => {
		const cells = [name, group ?? "", tickets > 1 ? words.ticketsTag(tickets) : ""];
		return h("tr", {}, ...cells.map((text) => h("td", {}, text)));
	});
	const rest = people.length - rows.length;
	const more = rest > 0 ? [hint(words.others(rest))] : [];
	return h("div", { class: "preview", tabindex: 0 }, h("table", {}, ...rows), ...more);
}

/** @param {string} title @param {string[]} lines @param {string} className */
function remarks(title, lines, className) {
	if (lines.length === 0) return [];
	const shown = [`${title}: ${lines.length}`, ...lines.slice(0, MOST_REMARKS)];
	if (lines.length > MOST_REMARKS) shown.push("…");
	return [h("p", className, shown.join("\n"))];
}

export class Preview {
	element = stack();
	/** The columns that the host chose, by what they hold. @type {Record<string, string>} */
	columns = {};
	#onChoice;
	/** Kept, so that a choice which is refused can be changed again. @type {Column[]} */
	#offered = [];

	/** @param {() => void} onChoice */
	constructor(onChoice) {
		this.#onChoice = onChoice;
	}

	/** @param {Reading} reading */
	show({ columns, chosen, people = [], changed = [], skipped = [] }) {
		const isChoosing = Object.keys(this.columns).length > 0;
		this.#offered = columns ?? (isChoosing ? this.#offered : []);
		const pickers = ROLES.map((role) => this.#picker(role, chosen?.[role]));
		fill(this.element, [
			...(this.#offered.length > 1 ? [h("div", "columns", ...pickers)] : []),
			...(people.length > 0 ? [tableOf(people)] : []),
			...remarks(
				words.changedNames,
				changed.map(({ row, name }) => words.atRow(row, name)),
				"hint",
			),
			...remarks(
				words.skippedRows,
				skipped.map(({ text }) => text),
				"error",
			),
		]);
	}

	/** @param {Role} role @param {number | null | undefined} chosen */
	#picker(role, chosen) {
		const options = this.#offered.map(({ number, heading, sample }) => {
			return new Option(`${number}. ${heading || sample.slice(0, 2).join(", ")}`, `${number}`);
		});
		const none = new Option(words.noColumn, "0");
		none.disabled = role === "name";
		const select = h("select", { id: `column-${role}` }, none, ...options);
		select.value = this.columns[role] ?? `${chosen ?? 0}`;
		select.addEventListener("change", () => {
			this.columns[role] = select.value;
			this.#onChoice();
		});
		return h("div", {}, h("label", { for: select.id }, words.columns[role]), select);
	}
}
