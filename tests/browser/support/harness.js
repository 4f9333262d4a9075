// A server, browsers and terminals for one test, all gone when it ends.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { connect } from "node:net";
import { basename, delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { enter, recordTaps, waitForPlayers } from "./actions.js";
import { Link } from "./link.js";
import { LOOPBACK, PATIENCE_MS, Server, lineReader } from "./server.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1280, height: 720 }, hasTouch: false };
export const MOVING = { reducedMotion: "no-preference" };

const BUNDLE = join(import.meta.dirname, "../../../src/web/bundle");
/** What a browser logs by itself when a link is cut, or a list is refused. */
const NETWORK_NOISE = /^WebSocket connection to|^Failed to load resource: (net::|.* 4(00|13|22) )/;

const isMissingPicture = (message) =>
	message.location().url.includes("/pictures/") && message.text().includes(" 404 ");

/** Runs in each page. No message may advise a command, since the page has nowhere to type one. */
function watchForCommands() {
	const MESSAGES =
		".error, .toast, .banner, .hint, .warning, .notes, .restart, .question, .waiting";
	const look = () => {
		for (const { textContent } of document.querySelectorAll(MESSAGES)) {
			if (/(^|[\s(])\/[a-z가-힣]{2}/.test(textContent))
				console.error(`a command in: ${textContent}`);
		}
	};
	new MutationObserver(look).observe(document, { subtree: true, childList: true });
}

function launchBrowser() {
	const folders = process.env.PATH.split(delimiter);
	const executablePath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
	assert.ok(executablePath, "these tests need `chromium` on the PATH");
	return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Serves the page from the folder, so that a change to it needs no new binary. */
async function serveBundleFromDisk(context) {
	const send = (route, name) => route.fulfill({ path: join(BUNDLE, name) });
	await context.grantPermissions(["local-network-access"]);
	await context.route("**/page/*", (route) => send(route, basename(route.request().url())));
	await context.route(
		({ pathname }) => /^\/(r\/[^/]+(\/screen)?)?$/.test(pathname),
		(route) =>
			send(route, route.request().url().includes("/screen") ? "screen.html" : "index.html"),
	);
}

export class Site {
	/** Console errors, exceptions, requests to other hosts and advice to type a command, on any page. */
	problems = [];
	#browser;
	#cleanups = [];

	constructor(browser, options) {
		this.#browser = browser;
		this.server = new Server(options);
		this.#cleanups.push(() => this.server.remove());
	}

	async stop() {
		for (const cleanup of this.#cleanups.reverse()) await cleanup();
	}

	/** For the `link` option of a device. It follows the server through a restart. */
	async link() {
		const link = new Link(this.server);
		await link.open();
		this.#cleanups.push(() => link.close());
		return link;
	}

	/** A browser with storage of its own. Paths appear at once unless a test asks for motion. */
	async device({ link, ...options } = {}) {
		const baseURL = link?.origin ?? `http://${LOOPBACK}:${this.server.webPort}`;
		const defaults = { locale: "ko-KR", reducedMotion: "reduce", baseURL };
		const context = await this.#browser.newContext({ ...PHONE, ...defaults, ...options });
		this.#cleanups.push(() => context.close());
		context.setDefaultTimeout(PATIENCE_MS);
		await context.addInitScript(recordTaps);
		await context.addInitScript(watchForCommands);
		if (process.env.FRESH_BUNDLE) await serveBundleFromDisk(context);

		const checkHost = (url) => {
			const { host } = new URL(url.replace(/^blob:/, ""));
			if (host !== new URL(baseURL).host) this.problems.push(`request to ${url}`);
		};
		context.on("request", (request) => checkHost(request.url()));
		context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
		context.on("weberror", (failure) => this.problems.push(failure.error().stack));
		context.on("console", (message) => {
			const isNoise = NETWORK_NOISE.test(message.text()) || isMissingPicture(message);
			if (message.type() === "error" && !isNoise) this.problems.push(message.text());
		});
		return context;
	}

	async open(path, options) {
		const page = await (await this.device(options)).newPage();
		await page.goto(path);
		return page;
	}

	async member(name, options) {
		const page = await this.open("/", options);
		await enter(page, name);
		return page;
	}

	async projector(options) {
		const page = await this.open("/r/lobby/screen", { ...PROJECTOR, ...options });
		await waitForPlayers(page, "\\d+");
		return page;
	}

	/** Someone in a room with `nc`. `run` sends lines, and waits until they are answered. */
	async terminal(name, room = "lobby") {
		const socket = connect(this.server.port, LOOPBACK);
		socket.on("error", () => {});
		this.#cleanups.push(() => socket.destroy());
		const readUntil = lineReader(socket);
		const send = (...lines) => socket.write(`${lines.join("\n")}\n`);
		const run = async (...lines) => {
			send(...lines, "/ping done");
			const [line] = await readUntil(/^pong done|^\[ERROR\].*/);
			assert.equal(line, "pong done");
		};
		await run(`/name ${name}`, `/join ${room}`);
		return { send, readUntil, run };
	}

	/** A host in a terminal who only watches, with these people on the list. */
	async hall(names) {
		const host = await this.terminal("사회자");
		await host.run("/watch", ...(names.length > 0 ? [`/add ${names}`] : []));
		return host;
	}
}

/** Gives a `test` whose body gets a fresh site, and which fails if any page had a problem. */
export function siteTests() {
	let browser;
	before(async () => (browser = await launchBrowser()));
	after(() => browser?.close());
	return (name, body, serverOptions) =>
		test(name, { timeout: 5 * PATIENCE_MS }, async (context) => {
			const site = new Site(browser, serverOptions);
			context.after(() => site.stop());
			await site.server.start();
			await body(site);
			assert.deepEqual(site.problems, []);
		});
}
