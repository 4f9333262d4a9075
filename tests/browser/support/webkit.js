// WebKit, the engine of every iPhone's browser, driven over WebDriver on a display of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { DOUBLE_TAP_MS } from "./actions.js";
import { LOOPBACK, PATIENCE_MS, lineReader } from "./server.js";

const POLL_MS = 100;
const ENTER = "\uE007";

/** The driver does not say which port it got, so it is given one that was free just now. */
async function freePort() {
	const probe = createServer().listen(0, LOOPBACK);
	await once(probe, "listening");
	const { port } = probe.address();
	await once(probe.close(), "close");
	return port;
}

/** WebDriver has no way to wait, so this tries until the step gives something. */
async function until(step, what) {
	const deadline = Date.now() + PATIENCE_MS;
	for (;;) {
		const outcome = await step().catch((error) => error);
		if (outcome && !(outcome instanceof Error)) return outcome;
		assert.ok(Date.now() < deadline, `WebKit waited in vain for ${what}: ${outcome}`);
		await pause(POLL_MS);
	}
}

/** Runs in the page. */
function findVisible(selector, text) {
	const isWanted = (it) =>
		it.checkVisibility() && !it.matches("[aria-disabled]") && it.textContent.includes(text);
	return [...document.querySelectorAll(selector)].find(isWanted);
}

export class WebKit {
	#cleanups = [];
	#address;

	async start() {
		const home = await mkdtemp(join(tmpdir(), "sadari-"));
		this.#cleanups.push(() => rm(home, { recursive: true, maxRetries: 10 }));
		const display = await this.#spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], process.env);
		const [number] = await lineReader(display.stdout)(/\d+/);
		const port = await freePort();
		const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${number}`, LANG: "C.UTF-8" };
		(await this.#spawn("WebKitWebDriver", [`--port=${port}`], env)).stdout.resume();
		this.#address = `http://${LOOPBACK}:${port}`;
		await until(() => this.#call("GET", "/status"), "its driver");
		const { sessionId } = await this.#call("POST", "/session", { capabilities: {} });
		this.#address += `/session/${sessionId}`;
		this.#cleanups.push(() => this.#call("DELETE", ""));
		await this.#call("POST", "/window/rect", { width: 360, height: 800 });
	}

	async stop() {
		for (const cleanup of this.#cleanups.reverse()) await cleanup();
	}

	/** Loads a page, and from then on notes its exceptions in `window.problems`. */
	async open(url) {
		await this.#call("POST", "/url", { url });
		await this.run(() => {
			window.problems = [];
			addEventListener("error", ({ message }) => window.problems.push(message));
			addEventListener("unhandledrejection", ({ reason }) => window.problems.push(`${reason}`));
		});
	}

	run(act, ...args) {
		return this.#call("POST", "/execute/sync", { script: `return (${act})(...arguments)`, args });
	}

	/** Waits for a visible element that holds the text. */
	see(selector, text = "") {
		return until(() => this.run(findVisible, selector, text), `${selector} ${text}`);
	}

	async read(selector) {
		return this.run((it) => it.textContent, await this.see(selector));
	}

	async press(text, selector = "button, summary") {
		await this.#actOn(await this.see(selector, text), "click", {});
		await pause(DOUBLE_TAP_MS);
	}

	/** Types into the field of that label. A line feed is the Enter key. */
	async type(label, text) {
		const input = await this.run((it) => it.control, await this.see("label", label));
		await this.#actOn(input, "value", { text: text.replaceAll("\n", ENTER) });
	}

	async #actOn(element, action, body) {
		await this.run((it) => it.scrollIntoView({ block: "center" }), element);
		await this.#call("POST", `/element/${Object.values(element)[0]}/${action}`, body);
	}

	async #spawn(program, args, env) {
		const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
		await once(child, "spawn").catch(() =>
			assert.fail(`this test needs \`${program}\` on the PATH`),
		);
		const exited = once(child, "exit");
		this.#cleanups.push(() => child.kill() && exited);
		return child;
	}

	async #call(method, path, body) {
		const request = {
			method,
			body: JSON.stringify(body),
			signal: AbortSignal.timeout(PATIENCE_MS),
		};
		const response = await fetch(this.#address + path, request);
		const { value } = await response.json();
		assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
		return value;
	}
}
