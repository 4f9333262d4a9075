// A projector whose clock moves only when a test says so, and what a hall can read on it.

import assert from "node:assert/strict";
import { PROJECTOR } from "./harness.js";
import { PATIENCE_MS } from "./server.js";

export const SIZES = [
	{ width: 1920, height: 1080 },
	{ width: 1024, height: 768 },
];
const STEP_MS = 500;
/** Enough to turn the pages of the longest list, however slow the machine is. */
const MOST_STEPS = 600;

/** Sends a line, and gives the names that the terminal is told for a reward. */
export async function winnersOf(host, line, reward) {
	host.send(line);
	return (await host.readUntil(new RegExp(`^${reward} \\(\\d+명\\): (.+)`)))[1];
}

/** It must come before the page is loaded. */
export async function stopClock(page) {
	await page.clock.install({ time: 0 });
	await page.clock.pauseAt(3_600_000);
}

export class Wall {
	/** How many of the page's lines the server has yet to answer. */
	#unanswered = 0;
	#wins = [];

	static async open(site, { room = "lobby", ...options } = {}) {
		const wall = new Wall();
		const page = (wall.page = await (await site.device({ ...PROJECTOR, ...options })).newPage());
		page.on("websocket", (socket) => {
			wall.#unanswered = 0;
			socket.on("close", () => (wall.#unanswered = 0));
			socket.on("framesent", ({ payload }) => payload === "/ping" && wall.#unanswered++);
			socket.on("framereceived", ({ payload }) => {
				const { type, wins } = JSON.parse(payload);
				if (type === "pong") wall.#unanswered--;
				if (type === "winners") wall.#wins = wins;
			});
		});
		await page.addInitScript(recordScenes);
		await page.addInitScript(recordNames);
		await stopClock(page);
		await page.goto(`/r/${room}/screen`);
		await page.locator("main").waitFor();
		return wall;
	}

	/** The clock stands still while an answer is owed, or the page would think the server gone. */
	async pass(milliseconds = STEP_MS) {
		for (let left = milliseconds; left > 0; left -= STEP_MS) {
			await this.#answered();
			await this.page.clock.fastForward(Math.min(left, STEP_MS));
		}
	}

	/** Lets time pass until a check gives something, and gives that. */
	async until(check) {
		const deadline = Date.now() + PATIENCE_MS;
		for (let step = 0; ; step++) {
			const found = await check();
			if (found) return found;
			const isHopeless = step > MOST_STEPS && Date.now() > deadline;
			if (isHopeless) assert.fail(`the wall shows: ${await this.text()}`);
			await this.pass();
		}
	}

	/** Waits for a scene that shows all of these texts. */
	shows(scene, ...texts) {
		return this.until(async () => {
			const sight = await this.page.evaluate(look);
			const all = sight.texts.join(" ");
			return sight.scene === scene && texts.every((text) => all.includes(text));
		});
	}

	/** How long the wall takes to reach a scene, from when it has heard all that the room has said. */
	async timeUntil(scene, ...texts) {
		await this.#hearRoom();
		const now = () => this.page.evaluate(() => performance.now());
		const start = await now();
		await this.shows(scene, ...texts);
		return (await now()) - start;
	}

	/** The wins that the server last listed. */
	async serverWins() {
		await this.#hearRoom();
		return this.#wins;
	}

	/** The reward of each name that a scene has shown for two seconds on end. */
	async namesSeen(scene) {
		return new Map(await this.page.evaluate((it) => [...window.namesSeen[it]], scene));
	}

	async #answered() {
		if (this.#unanswered > 0) await this.page.evaluate(() => {});
		while (this.#unanswered > 0) await new Promise((done) => setTimeout(done, 5));
	}

	/** A page that wakes asks the server, whose answer comes behind all earlier events. */
	async #hearRoom() {
		await this.page.evaluate(() => dispatchEvent(new Event("online")));
		await this.page.locator(".banner:empty").waitFor({ state: "attached" });
		await this.#answered();
	}

	async text() {
		const { scene, texts } = await this.page.evaluate(look);
		return `${scene}: ${texts.join(" | ")}`;
	}

	/** Fails if any text in view is too small, broken, cut off or covered by another. */
	async assertLegible() {
		// The page refits a box after the browser's next frame, which goes by the real clock.
		await this.page.evaluate(nextFrame);
		await this.pass(50);
		const { faults, texts } = await this.page.evaluate(look);
		assert.ok(texts.length > 0);
		assert.deepEqual(faults, []);
	}

	/** Turns the pages until all of these texts were in view, and checks each page on the way. */
	async reads(selector, texts) {
		const unread = new Set(texts);
		await this.until(async () => {
			await this.assertLegible();
			for (const text of (await this.page.evaluate(look, selector)).texts) unread.delete(text);
			if (unread.size > 0) await this.pass(2000);
			return unread.size === 0;
		});
	}

	/** Each scene and headline so far, with the time at which it came. */
	record() {
		return this.page.evaluate(() => window.record);
	}
}

function nextFrame() {
	return new Promise((done) => new ResizeObserver(() => done()).observe(document.body));
}

function recordScenes() {
	window.record = [];
	const note = () => {
		const scene = document.querySelector("main")?.dataset.scene;
		const said = document.querySelector(".stage .headline strong")?.textContent;
		const headline = scene === "ladder" ? said : "";
		const last = window.record.at(-1);
		if (last?.scene === scene && last?.headline === headline) return;
		window.record.push({ scene, headline, at: performance.now() });
	};
	new MutationObserver(note).observe(document, {
		attributes: true,
		childList: true,
		subtree: true,
	});
}

function recordNames() {
	const SEEN_MS = 2000;
	const lists = { podium: ".podium", finale: ".evening" };
	window.namesSeen = { podium: new Map(), finale: new Map() };
	let latest = { since: 0, results: [] };
	const note = () => {
		const scene = document.querySelector("main")?.dataset.scene;
		const names = scene in lists ? document.querySelectorAll(`${lists[scene]} dd > span`) : [];
		const results = [...names].map((it) => [
			it.textContent,
			it.parentNode.previousSibling.textContent,
		]);
		if (performance.now() - latest.since >= SEEN_MS) {
			for (const result of latest.results) window.namesSeen[latest.scene].set(...result);
		}
		if (`${results}` !== `${latest.results}`) latest = { scene, results, since: performance.now() };
	};
	new MutationObserver(note).observe(document, {
		attributes: true,
		childList: true,
		subtree: true,
	});
}

/** Runs in the page. Gives the texts in view, and what is wrong with any that the hall must read. */
function look(selector = "main") {
	// These go by the real clock.
	for (const animation of document.getAnimations()) {
		if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
	}
	const faults = [];
	const texts = [];
	const seen = [];
	const inside = (inner, outer, slack) =>
		inner.left > outer.left - slack / 3 &&
		inner.right < outer.right + slack / 3 &&
		inner.top > outer.top - slack &&
		inner.bottom < outer.bottom + slack;
	const overlap = (a, b, slack) =>
		Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
		Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * slack;

	const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
	for (let node = walker.nextNode(); node; node = walker.nextNode()) {
		const element = node.parentElement;
		const style = getComputedStyle(element);
		const isShown = element.checkVisibility({ opacityProperty: true }) && node.data.trim();
		if (!isShown || style.color === "rgba(0, 0, 0, 0)" || element.closest("nav")) continue;
		const size = parseFloat(style.fontSize);
		const words = [...node.data.matchAll(/[^\s/-]+/g)].map((word) => {
			const range = new Range();
			range.setStart(node, word.index);
			range.setEnd(node, word.index + word[0].length);
			return [...range.getClientRects()];
		});
		const boxes = words.flat();
		// A wide ladder is seen in parts.
		const view = element.closest(".partial")?.getBoundingClientRect();
		if (view && !boxes.every((box) => inside(box, view, size / 3))) continue;
		if (element.closest(selector)) texts.push(node.data.trim());
		if (element.closest(".fine, .place")) continue;

		const fault = (what) => faults.push(`${what}: ${node.data}`);
		const frames = ["button", ".page", ".sign", ".open", "main"].flatMap(
			(frame) => element.closest(frame)?.getBoundingClientRect() ?? [],
		);
		if (size < 0.03 * innerHeight) fault(`${size} px`);
		if (words.some((lines) => lines.length > 1)) fault("a broken word");
		if (!boxes.every((box) => frames.every((it) => inside(box, it, size / 3)))) fault("cut off");
		if (boxes.some((box) => seen.some((other) => overlap(box, other, size / 3)))) fault("covered");
		seen.push(...boxes);
	}
	const lines = document.querySelector("[data-scene=ladder] .middle");
	if (lines?.clientHeight < 0.1 * innerHeight)
		faults.push("the labels leave no room for the ladder");
	return { scene: document.querySelector("main").dataset.scene, texts, faults };
}
