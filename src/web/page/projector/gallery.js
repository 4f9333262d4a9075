// The pictures of the server's folder. One that is added or replaced appears by itself.

import { Watchable } from "../state/watchable.js";

const LOOK_MS = 10_000;
/** The server's answer when it has no folder. */
const NO_FOLDER = 204;
const NOT_FOUND = 404;
const MOST_PRIZES = 60;

const BACKGROUND = "/pictures/background?";
const LOGO = "/pictures/logo?";
/** @param {string} name */
const addressOf = (name) => `/pictures/prize?${new URLSearchParams({ name })}&`;

/** Each source is empty until its picture has arrived, so the wall never waits for one. */
export class Gallery extends Watchable {
	/** It rises with each change. */
	version = 0;
	/** By address. @type {Map<string, {source: string, isLoading: boolean}>} */
	#pictures = new Map();
	#hasFolder = true;

	/** @param {import("../state/room.js").Room} room */
	constructor(room) {
		super();
		this.want([]);
		setInterval(() => this.#lookAgain(), LOOK_MS);
		room.on("lost", () => (this.#hasFolder = true));
	}

	get background() {
		return this.#pictures.get(BACKGROUND)?.source ?? "";
	}

	get logo() {
		return this.#pictures.get(LOGO)?.source ?? "";
	}

	/** @param {string} prize */
	of(prize) {
		return this.#pictures.get(addressOf(prize))?.source ?? "";
	}

	/** Fetches the pictures of these prizes, and forgets all others. @param {string[]} prizes */
	want(prizes) {
		const some = [...new Set(prizes)].slice(0, MOST_PRIZES);
		const wanted = [BACKGROUND, LOGO, ...some.map(addressOf)];
		for (const address of this.#pictures.keys()) {
			if (!wanted.includes(address)) this.#pictures.delete(address);
		}
		for (const address of wanted.filter((address) => !this.#pictures.has(address))) {
			this.#pictures.set(address, { source: "", isLoading: false });
			this.#look(address);
		}
	}

	#lookAgain() {
		for (const address of this.#pictures.keys()) this.#look(address);
	}

	/** @param {string} address */
	async #look(address) {
		const picture = this.#pictures.get(address);
		if (!picture || picture.isLoading || !this.#hasFolder) return;
		picture.isLoading = true;
		// While the server is away or busy, the wall keeps what it has.
		const source = await this.#load(address, picture.source).catch(() => picture.source);
		picture.isLoading = false;
		if (source === picture.source) return;
		picture.source = source;
		this.version += 1;
		this.changed();
	}

	/** @param {string} address @param {string} known */
	async #load(address, known) {
		const { ok, status, headers } = await fetch(address, { method: "HEAD" });
		if (status === NO_FOLDER) this.#hasFolder = false;
		if (status === NO_FOLDER || status === NOT_FOUND) return "";
		const source = `${address}version=${encodeURIComponent(headers.get("ETag") ?? "")}`;
		if (!ok || source === known) return known;
		await new Promise((onload, onerror) =>
			Object.assign(new Image(), { onload, onerror, src: source }),
		);
		return source;
	}
}
