// Builds src/web/bundle from src/web/page. With --check it only fails if the bundle is stale.

import assert from "node:assert/strict";
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { build } from "esbuild";

const TOOLS = join(import.meta.dirname, "..");
const SOURCE = join(TOOLS, "../../src/web/page");
const BUNDLE = join(TOOLS, "../../src/web/bundle");

const BANNER = `/*! Licences of included code: /page/licences.txt */"use strict";`;

const PAGES = [
	{ html: "index.html", script: "main.js", style: "style/main.css" },
	{ html: "screen.html", script: "screen.js", style: "style/screen.css" },
];

/** A file's name holds a hash of its content, so a browser may keep it for good. */
async function compile(entry) {
	const { outputFiles } = await build({
		absWorkingDir: SOURCE,
		entryPoints: [entry],
		entryNames: "[name]-[hash]",
		outdir: BUNDLE,
		nodePaths: [join(TOOLS, "node_modules")],
		target: ["safari14.1", "chrome80"],
		loader: { ".svg": "dataurl" },
		banner: extname(entry) === ".js" ? { js: BANNER } : {},
		charset: "utf8",
		bundle: true,
		minify: true,
		write: false,
	});
	return { name: basename(outputFiles[0].path), text: outputFiles[0].text };
}

/** The text of each file of the bundle, by its name. */
async function freshFiles() {
	const template = await readFile(join(SOURCE, "page.html"), "utf8");
	const icon = await readFile(join(SOURCE, "icon.svg"), "base64");
	const licence = await readFile(join(TOOLS, "node_modules/@noble/hashes/LICENSE"), "utf8");
	const files = { "licences.txt": `The page includes parts of @noble/hashes.\n\n${licence}` };
	for (const page of PAGES) {
		const script = await compile(page.script);
		const style = await compile(page.style);
		files[script.name] = script.text;
		files[style.name] = style.text;
		files[page.html] = template
			.replace("{icon}", `data:image/svg+xml;base64,${icon}`)
			.replace("{script}", `/page/${script.name}`)
			.replace("{style}", `/page/${style.name}`);
	}
	return files;
}

async function check(files) {
	const advice = "src/web/bundle is stale: run `npm run bundle` in tests/browser";
	assert.deepEqual((await readdir(BUNDLE)).sort(), Object.keys(files).sort(), advice);
	for (const [name, text] of Object.entries(files)) {
		assert.ok((await readFile(join(BUNDLE, name), "utf8")) === text, advice);
	}
}

async function write(files) {
	await rm(BUNDLE, { recursive: true, force: true });
	await mkdir(BUNDLE);
	for (const [name, text] of Object.entries(files)) await writeFile(join(BUNDLE, name), text);
}

const files = await freshFiles();
if (process.argv.includes("--check")) await check(files);
else await write(files);
