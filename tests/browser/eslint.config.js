// Run from the repository's root, so that the page is within reach.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
/** The type checker knows these, but Safari 14.1 or Chrome 80 does not. */
const TOO_NEW = ["replaceChildren", "requestSubmit", "showModal", "checkVisibility", "timeout"];

const forbidden = (properties, message) => properties.map((property) => ({ property, message }));

export default [
	js.configs.recommended,
	{
		languageOptions: { globals: globals.browser },
		rules: {
			eqeqeq: "error",
			"no-var": "error",
			"prefer-const": "error",
			"max-lines": ["error", { max: 250, skipComments: true, skipBlankLines: true }],
		},
	},
	{
		files: ["src/web/page/**/*.js"],
		rules: {
			"no-restricted-properties": [
				"error",
				...forbidden(MARKUP, "What people type is only set as text."),
				...forbidden(TOO_NEW, "Older phones lack this."),
			],
		},
	},
	// A language is one list, however long.
	{ files: ["src/web/page/words/*.js"], rules: { "max-lines": "off" } },
	{ files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.node } },
];
