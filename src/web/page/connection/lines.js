// The server's grammar, as far as the page must know it to keep typed text from being misread.

/** The server drops invisible characters before it looks for a slash. @param {string} line */
export const looksLikeCommand = (line) => /^[\s\p{C}]*[/／]/u.test(line);

/**
 * Whether the server would take two names as one.
 * @param {string} a
 * @param {string} b
 */
export const sameName = (a, b) => folded(a) === folded(b);

/** @param {string} name */
export const folded = (name) => name.normalize("NFKC").trim().toLowerCase();

/** Stands for one person in one room. @param {string} room @param {string} name */
export const personKey = (room, name) => `${folded(room)} ${folded(name)}`;

/** @param {string} reward */
export const spellsBlank = (reward) => ["꽝", "miss"].includes(folded(reward));

/** Makes text one literal item of a list or a table. @param {string} text */
export const quoted = (text) => `"${text.replace(/"/g, '""')}"`;

/** @param {string[]} names */
export const quotedList = (names) => names.map(quoted).join(",");

/**
 * As `quoted`, but a curly quote would end the item, so it is made straight.
 * @param {string} text
 */
export const quotedReward = (text) => quoted(text.replace(/[“”＂]/g, '"'));

/**
 * The number that was typed, if it is whole and in range.
 * @param {string} text
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(text, least, most) {
	const digits = text.normalize("NFKC").trim();
	const number = Number(digits);
	return /^\d+$/.test(digits) && least <= number && number <= most ? number : undefined;
}
