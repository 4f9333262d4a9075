// A sadari server on loopback, with its history in a temporary folder.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Long enough for a busy machine. Nothing waits this long unless it fails. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
export const LOOPBACK = "127.0.0.1";

/** Gives a function that waits for the next line to match, and skips those before it. */
export function lineReader(input) {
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

export class Server {
	#options;
	#folder;
	#process;
	#exited;

	constructor(options = {}) {
		this.#options = options;
	}

	/** Each start has new ports, and the same history. */
	async start() {
		assert.ok(process.env.SADARI, "SADARI must be the path of the server's binary");
		const { flags = [], env = {} } = this.#options;
		this.#folder ??= await mkdtemp(join(tmpdir(), "sadari-"));
		await mkdir(join(this.#folder, "pictures"), { recursive: true });
		const where = ["--bind", LOOPBACK, "--port", "0", "--web-port", "0", "--history", "draws.db"];
		this.#process = spawn(process.env.SADARI, [...where, ...flags], {
			cwd: this.#folder,
			env,
			stdio: ["ignore", "pipe", "ignore"],
		});
		await once(this.#process, "spawn");
		this.#exited = once(this.#process, "exit");
		const readUntil = lineReader(this.#process.stdout);
		[, this.port] = await readUntil(/:(\d+)/);
		[, this.webPort] = await readUntil(/:(\d+)/);
	}

	/** For a server that was started with `--pictures pictures`. */
	addPicture(name, bytes) {
		return writeFile(join(this.#folder, "pictures", name), bytes);
	}

	async kill() {
		this.#process?.kill("SIGKILL");
		await this.#exited;
	}

	async crashAndStart() {
		await this.kill();
		await this.start();
	}

	/** Gives a graceful stop, in which the server still tells its rooms. */
	async stop() {
		this.#process.kill("SIGTERM");
		await this.#exited;
	}

	async remove() {
		await this.kill();
		if (this.#folder) await rm(this.#folder, { recursive: true });
	}
}
