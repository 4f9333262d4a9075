// Builds src/web/bundle from src/web/page. With --check it only fails if the bundle is stale.

import assert from "node:assert/strict";
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { build } from "esbuild";

const TOOLS = join(import.meta.dirname, "..");
const SOURCE = join(TOOLS, "../../src/web/page");
const BUNDLE = join(TOOLS, "../../src/web/bundle");

const BANNER = `/*! Licences of included code: /page/licences.txt */`;

const PAGES = [
	{ html: "index.html", script: "main.js", style: "style/main.css" },
	{ html: "screen.html", script: "screen.js", style: "style/screen.css" },
];

/**
 * Gives the name of the file that holds the entry, and the text of each file by its name. A name
 * holds a hash of the content, so a browser may keep the file for good.
 */
async function compile(entry) {
	const { outputFiles, metafile } = await build({
		absWorkingDir: SOURCE,
		entryPoints: [entry],
		entryNames: "[name]-[hash]",
		outdir: BUNDLE,
		nodePaths: [join(TOOLS, "node_modules")],
		target: ["safari14.1", "chrome80"],
		loader: { ".svg": "dataurl" },
		banner: extname(entry) === ".js" ? { js: BANNER } : {},
		charset: "utf8",
		format: "esm",
		bundle: true,
		splitting: true,
		minify: true,
		metafile: true,
		write: false,
	});
	// A part that is loaded on demand imports the entry, which gathers all that a first visit needs in
	// one shared file. The page names that file, and the stub that only imports it is left out.
	const outputs = Object.entries(metafile.outputs);
	const [holder] = outputs.find(([, { inputs }]) => entry in inputs);
	const [stub = ""] =
		outputs.find(([path, it]) => it.entryPoint === entry && path !== holder) ?? [];
	const files = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
	delete files[basename(stub)];
	return { name: basename(holder), files };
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
		Object.assign(files, script.files, style.files);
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
