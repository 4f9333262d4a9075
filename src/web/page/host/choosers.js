// Lets the host say otherwise than the server guessed: the sheet, encoding, rows and columns.

import { button } from "../ui/buttons.js";
import { fill, fold, h, set } from "../ui/dom.js";
import { words } from "../words/host.js";

/** @import { Reading } from "./reading.js" */
/** @typedef {[value: string, text: string]} Option */

const NONE = "0";
/** @type {Option} */
const NO_OPTION = [NONE, words.noColumn];
const EVERY_CELL = "all";

let choosers = 0;

/** @param {import("./reading.js").Column} column @returns {Option} */
const optionOf = ({ number, heading, sample }) => [
	`${number}`,
	`${number}. ${heading || sample.slice(0, 2).join(", ")}`,
];

export class Choosers {
	#grid = h("div", "columns");
	#values = h("div", "chips");
	element = fold(words.readOtherwise, this.#grid, this.#values);
	/** What the host chose. Under `only` stands the column whose values are asked for. @type {Record<string, string>} */
	choices = {};
	/** Those values. @type {Set<string>} */
	#wanted = new Set();
	#roles;
	#onChoice;
	/** Kept, so that a choice which is refused can be changed again. @type {Reading["columns"]} */
	#columns = [];

	/**
	 * @param {Record<string, string>} roles The label of each thing that a column can hold.
	 * @param {() => void} onChoice
	 */
	constructor(roles, onChoice) {
		this.#roles = roles;
		this.#onChoice = onChoice;
	}

	/** The choices as the keys and values of a preview's query. */
	get query() {
		const { only, ...others } = this.choices;
		const values = only && only !== NONE ? [...this.#wanted] : [];
		return [...Object.entries(others), ...values.map((value) => ["only", `${only}:${value}`])];
	}

	/** @param {Reading} reading */
	show(reading) {
		const isChoosing = Object.keys(this.choices).length > 0;
		if (reading.columns?.length || !isChoosing) this.#columns = reading.columns;
		const focused = this.#grid.querySelector(":focus")?.getAttribute("name");
		fill(this.#grid, [
			...this.#sourceChoosers(reading),
			...this.#columnChoosers(reading),
			...this.#rowChooser(),
		]);
		this.#showValues();
		[...this.#grid.querySelectorAll("select")].find(({ name }) => name === focused)?.focus();
		this.element.hidden = this.#grid.children.length === 0;
		this.element.open =
			isChoosing || reading.code !== undefined || (reading.sheets ?? []).length > 1;
	}

	/** @param {Reading} reading */
	#sourceChoosers({ sheets = [], rows = [], encodings = [], account, code }) {
		const { choices } = this;
		const sheet = choices.sheet ?? account?.sheet?.name;
		const encoding = choices.encoding ?? account?.encoding;
		const heading = choices.heading ?? (account && `${account.heading ?? NONE}`);
		/** @type {Option[]} */
		const sheetNames = sheets.map(({ name }) => [name, name]);
		/** @type {Option[]} */
		const encodingNames = encodings.map((name) => [name, name]);
		/** @type {Option[]} */
		const headings = rows.map(({ number, text }) => [`${number}`, `${number}. ${text}`]);
		const hiddenRows =
			code === "hidden_rows" || choices.hidden ? Object.entries(words.hiddenWays) : [];
		return [
			// Another sheet has other rows and columns, so the other choices are dropped.
			...this.#chooser(words.sheet, sheetNames, sheet, (it) => ({ sheet: it })),
			...this.#chooser(words.hiddenRows, hiddenRows, choices.hidden, this.#setting("hidden")),
			...this.#chooser(words.encoding, encodingNames, encoding, this.#setting("encoding")),
			...this.#chooser(words.heading, [NO_OPTION, ...headings], heading, this.#setting("heading")),
		];
	}

	#rowChooser() {
		const columns = (this.#columns ?? []).filter(
			({ values = [] }) => values.some(({ rows }) => rows > 1) || values.length === 2,
		);
		return this.#chooser(
			words.onlyRows,
			[NO_OPTION, ...columns.map(optionOf)],
			this.choices.only ?? NONE,
			(only) => {
				this.#wanted.clear();
				return { ...this.choices, only };
			},
		);
	}

	#showValues() {
		const column = this.#columns?.find(({ number }) => `${number}` === this.choices.only);
		const chips = (column?.values ?? []).map(({ text, rows }) => {
			const toggle = () => {
				if (!this.#wanted.delete(text)) this.#wanted.add(text);
				this.#onChoice();
			};
			return set(button(`${text} (${rows})`, toggle, "chip"), {
				"aria-pressed": this.#wanted.has(text),
			});
		});
		fill(this.#values, chips);
	}

	/** Gives the choices with one of them set to a value. @param {string} key */
	#setting(key) {
		return (/** @type {string} */ value) => ({ ...this.choices, [key]: value });
	}

	/** @param {Reading} reading */
	#columnChoosers({ chosen, account, code }) {
		const { choices } = this;
		const { name: nameLabel, ...extras } = this.#roles;
		const columns = (this.#columns ?? []).map(optionOf);
		if (columns.length < 2) return [];
		const optional = [NO_OPTION, ...columns];
		// A name may be two columns, such as a family name and a given name: `2+3`.
		const joined = account?.columns.find((it) => it.holds === "name" && it.number !== chosen?.name);
		const guess = account?.every_cell
			? EVERY_CELL
			: `${chosen?.name ?? ""}+${joined?.number ?? NONE}`;
		const [first, second = NONE] = (choices.name ?? guess).split("+");
		/** @param {string[]} parts */
		const naming = (...parts) => ({
			...choices,
			name: parts.filter((it) => it !== NONE).join("+"),
		});

		const names = this.#chooser(
			nameLabel,
			[...columns, [EVERY_CELL, words.everyCell]],
			first,
			naming,
		);
		if (first === EVERY_CELL || code === "which_column") return names;
		return [
			...names,
			...(first
				? this.#chooser(words.joinedColumn, optional, second, (it) => naming(first, it))
				: []),
			...Object.entries(extras).flatMap(([role, label]) =>
				this.#chooser(
					label,
					optional,
					choices[role] ??
						(account && `${account.columns.find(({ holds }) => holds === role)?.number ?? NONE}`),
					this.#setting(role),
				),
			),
		];
	}

	/**
	 * A labelled list to choose from, or nothing if there is no choice.
	 * @param {string} label
	 * @param {Option[]} options
	 * @param {string | null | undefined} current
	 * @param {(value: string) => Record<string, string>} choicesWith
	 */
	#chooser(label, options, current, choicesWith) {
		if (options.length < 2) return [];
		const select = h("select", { id: `chooser${++choosers}`, name: label });
		select.append(...options.map(([value, text]) => new Option(text, value)));
		select.value = current ?? "";
		select.addEventListener("change", () => {
			this.choices = choicesWith(select.value);
			this.#onChoice();
		});
		return [h("div", {}, h("label", { for: select.id }, label), select)];
	}
}
