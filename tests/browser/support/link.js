// A network between browsers and the server that a test can cut, freeze and mend.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { LOOPBACK } from "./server.js";

export class Link {
	#server;
	#relay = createServer((near) => this.#join(near));
	#pairs = new Set();
	#isCut = false;
	#trap;
	/** What the server has sent since `hold`. */
	#held;

	constructor(server) {
		this.#server = server;
	}

	async open() {
		await once(this.#relay.listen(0, LOOPBACK), "listening");
		this.origin = `http://${LOOPBACK}:${this.#relay.address().port}`;
	}

	/** Closes every connection, and refuses new ones. */
	cut() {
		this.#isCut = true;
		for (const { near, far } of this.#pairs) {
			near.destroy();
			far.destroy();
		}
	}

	/** The present connections go silent, and neither end is told. New ones work. */
	freeze() {
		for (const pair of this.#pairs) pair.isFrozen = true;
	}

	/** Cuts the link in place of delivering the server's next bytes that hold this text. */
	cutAt(text) {
		return new Promise((sprung) => (this.#trap = { text, sprung }));
	}

	/** A slow network: the browser is heard, but hears nothing until `release`. */
	hold() {
		this.#held = [];
	}

	release() {
		for (const act of this.#held) act();
		this.#held = undefined;
	}

	mend() {
		this.#isCut = false;
	}

	close() {
		this.cut();
		this.#relay.close();
	}

	#join(near) {
		if (this.#isCut) return near.destroy();
		const far = connect(this.#server.webPort, LOOPBACK);
		const pair = { near, far, isFrozen: false };
		this.#pairs.add(pair);
		near.on("data", (bytes) => pair.isFrozen || far.write(bytes));
		far.on("data", (bytes) => pair.isFrozen || this.#later(() => this.#deliver(near, bytes)));
		near.on("close", () => pair.isFrozen || far.end());
		far.on("close", () => pair.isFrozen || this.#later(() => near.end()));
		// Each end closes after an error, which is all that the other needs to know.
		for (const end of [near, far]) end.on("error", () => {});
	}

	#later(act) {
		if (this.#held) this.#held.push(act);
		else act();
	}

	#deliver(near, bytes) {
		if (!this.#trap || !bytes.includes(this.#trap.text)) return near.write(bytes);
		this.cut();
		this.#trap.sprung();
		this.#trap = undefined;
	}
}
