// Run from the repository's root, so that the page is within reach.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
	js.configs.recommended,
	{
		languageOptions: { globals: globals.browser },
		rules: {
			eqeqeq: "error",
			"no-var": "error",
			"prefer-const": "error",
			"max-lines": ["error", 250],
			"no-restricted-properties": [
				"error",
				...MARKUP.map((property) => ({
					property,
					message: "What people type is only set as text.",
				})),
			],
		},
	},
	{ files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.node } },
];
