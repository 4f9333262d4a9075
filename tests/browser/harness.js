// A server, a browser and a terminal for one test, all gone when it ends.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { enter } from "./actions.js";

/** Long enough for a busy machine. Nothing waits this long unless it fails. */
const PATIENCE_MS = 60_000;
const LOOPBACK = "127.0.0.1";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

export function launchBrowser() {
	const folders = process.env.PATH.split(delimiter);
	const executablePath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
	assert.ok(executablePath, "these tests need `chromium` on the PATH");
	return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Gives a function that waits for the next line to match, and skips those before it. */
function lineReader(input) {
	const lines = on(createInterface({ input }), "line", { close: ["close"] });
	return async (pattern) => {
		const timer = setTimeout(() => lines.throw(new Error(`no line like ${pattern}`)), PATIENCE_MS);
		try {
			for (;;) {
				const { value, done } = await lines.next();
				assert.ok(!done, `the stream ended before a line like ${pattern}`);
				const match = pattern.exec(value[0]);
				if (match) return match;
			}
		} finally {
			clearTimeout(timer);
		}
	};
}

export class Site {
	/** Console errors, exceptions and requests to other hosts, on any page. */
	problems = [];
	#browser;
	#cleanups = [];

	constructor(browser) {
		this.#browser = browser;
	}

	async start({ flags = [], env = {} } = {}) {
		assert.ok(process.env.SADARI, "SADARI must be the path of the server's binary");
		const cwd = await mkdtemp(join(tmpdir(), "sadari-"));
		this.#cleanups.push(() => rm(cwd, { recursive: true }));
		const where = ["--bind", LOOPBACK, "--port", "0", "--web-port", "0", "--history", "draws.db"];
		const server = spawn(process.env.SADARI, [...where, ...flags], {
			cwd,
			env,
			stdio: ["ignore", "pipe", "ignore"],
		});
		await once(server, "spawn");
		const exited = once(server, "exit");
		this.#cleanups.push(() => (server.kill("SIGKILL"), exited));
		const readUntil = lineReader(server.stdout);
		[, this.port] = await readUntil(/:(\d+)/);
		this.origin = `http://${LOOPBACK}:${(await readUntil(/:(\d+)/))[1]}`;
	}

	/** Sends the browsers opened from now on through a link that can be cut and mended. */
	async unreliableLink() {
		const { port } = new URL(this.origin);
		const sockets = new Set();
		let isCut = false;
		const relay = createServer((near) => {
			if (isCut) return near.destroy();
			const far = connect(port, LOOPBACK);
			for (const [from, to] of [
				[near, far],
				[far, near],
			]) {
				sockets.add(from);
				from.on("error", () => to.destroy()).pipe(to);
			}
		});
		await once(relay.listen(0, LOOPBACK), "listening");
		this.origin = `http://${LOOPBACK}:${relay.address().port}`;
		const cut = () => {
			isCut = true;
			for (const socket of sockets) socket.destroy();
		};
		this.#cleanups.push(() => (cut(), relay.close()));
		return { cut, mend: () => (isCut = false) };
	}

	async stop() {
		for (const cleanup of this.#cleanups.reverse()) await cleanup();
	}

	/** A browser with storage of its own. Paths appear at once unless a test asks for motion. */
	async device(options = {}) {
		const defaults = { locale: "ko-KR", reducedMotion: "reduce", baseURL: this.origin };
		const context = await this.#browser.newContext({ ...PHONE, ...defaults, ...options });
		this.#cleanups.push(() => context.close());
		context.setDefaultTimeout(PATIENCE_MS);
		const checkHost = (url) => {
			const { host } = new URL(url.replace(/^blob:/, ""));
			if (host !== new URL(this.origin).host) this.problems.push(`request to ${url}`);
		};
		context.on("request", (request) => checkHost(request.url()));
		context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
		context.on("weberror", (failure) => this.problems.push(failure.error().stack));
		context.on("console", (it) => it.type() === "error" && this.problems.push(it.text()));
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

	/** Someone in the lobby with `nc`. */
	async terminal(name) {
		const socket = connect(this.port, LOOPBACK);
		this.#cleanups.push(() => socket.destroy());
		const terminal = { send: (line) => socket.write(`${line}\n`), readUntil: lineReader(socket) };
		terminal.send(`/join lobby\n${name}`);
		await terminal.readUntil(/방에 입장했습니다/);
		return terminal;
	}
}

/** Gives a `test` whose body gets a fresh site, and which fails if any page had a problem. */
export function siteTests() {
	let browser;
	before(async () => (browser = await launchBrowser()));
	after(() => browser?.close());
	return (name, body, server) =>
		test(name, { timeout: 5 * PATIENCE_MS }, async (context) => {
			const site = new Site(browser);
			context.after(() => site.stop());
			await site.start(server);
			await body(site);
			assert.deepEqual(site.problems, []);
		});
}
