// The ladder on a person's own page: what a tap does, and who learns a result first.

import assert from "node:assert/strict";
import { draw, enter, numbered, pasteNames, press, see, tap } from "./support/actions.js";
import { MOVING, siteTests } from "./support/harness.js";
import { drawnResults, legible, listedResults, ownResult } from "./support/sights.js";
import { stopClock } from "./support/wall.js";

const test = siteTests();

/** Starts a record of where each runner sets out, and gives a function that waits for so many. */
async function recordRunners(page) {
	await page.evaluate(() => {
		window.runners = [];
		const seen = new Set();
		const note = () => {
			for (const trail of document.querySelectorAll(".runner polyline")) {
				if (!seen.has(trail)) window.runners.push(trail.points[0].y === 0 ? "top" : "bottom");
				seen.add(trail);
			}
		};
		new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
	});
	return async (count) => {
		await page.waitForFunction((count) => window.runners.length >= count, count);
		return page.evaluate(() => window.runners);
	};
}

test("a tapped prize climbs to both its winners on every page, and a tapped miss to one", async (site) => {
	const host = await site.member("pobi", MOVING);
	const guest = await site.member("honux", MOVING);
	await pasteNames(host, "Ann\nBob", 2);
	const records = [await recordRunners(host), await recordRunners(guest)];
	await draw(host, "사탕*2, 꽝*", "하나씩 공개");
	await tap(host, "사탕");
	for (const runners of records) assert.deepEqual(await runners(2), ["bottom", "bottom"]);
	assert.deepEqual(Object.values(await listedResults(host, 2)), ["사탕", "사탕"]);

	await tap(host, "꽝");
	assert.deepEqual(await records[0](3), ["bottom", "bottom", "bottom"]);
	assert.deepEqual(Object.values(await listedResults(host, 3)), ["사탕", "사탕", "꽝"]);
});

test("a revealed path runs again, down from its name or up from its reward", async (site) => {
	const host = await site.hall(["Ann", "Bob"]);
	const guest = await site.member("honux");
	await host.run("/draw 커피,빵,우유");
	await ownResult(guest);
	const runners = await recordRunners(guest);
	await tap(guest, "Ann");
	await tap(guest, "빵");
	assert.deepEqual(await runners(2), ["top", "bottom"]);
});

/** A member whose clock moves only when the test says so. */
async function memberInStillTime(site, name, options) {
	const page = await (await site.device(options)).newPage();
	await stopClock(page);
	await page.goto("/");
	await enter(page, name);
	return page;
}

test("a guest's own miss shows on their phone before any other", async (site) => {
	const host = await site.hall(["Ann"]);
	const owner = await memberInStillTime(site, "honux", MOVING);
	// This one asks for no motion, so no running path holds it back.
	const other = await memberInStillTime(site, "crong");
	await host.run("/start", "꽝*", "");
	await press(owner, "내 결과 공개");
	await host.readUntil(/^honux : /);
	await host.run("/say 공개되었습니다");
	for (const page of [owner, other]) await see(page, "공개되었습니다");

	const pass = () => Promise.all([owner, other].map((page) => page.clock.runFor(250)));
	while ((await owner.locator(".headline .own").count()) === 0) await pass();
	const told = other.locator(".stage .results dd");
	assert.equal(await told.count(), 0);
	while ((await told.count()) === 0) await pass();
	assert.deepEqual(await listedResults(other, 1), { honux: "꽝" });
});

const LONG_NAME = "Wolfeschlegelsteinhausen Maria";

test("with one long name, three players fit a phone", async (site) => {
	const host = await site.hall([LONG_NAME, "Christopher Alexander"]);
	const guest = await site.member("Jennifer Lawrence");
	await host.run("/pick 1");
	await ownResult(guest);
	const whole = await legible(guest, ".names span", 12.5);
	assert.deepEqual(whole, ["Christopher Alexander", "Jennifer Lawrence"]);
	assert.ok(await guest.locator(".window").evaluate((it) => it.scrollWidth <= it.clientWidth));
});

test("one long name widens only its own column, so a laptop shows many of 28", async (site) => {
	const host = await site.hall([LONG_NAME, ...numbered(26)]);
	const guest = await site.member("윤아름", { viewport: { width: 1280, height: 800 } });
	await host.run("/order");
	const listed = await listedResults(guest, 28);
	const inView = await legible(guest, ".names span", 12.5);
	assert.ok(inView.length >= 12, `${inView}`);
	assert.deepEqual(await drawnResults(guest), listed);
});
