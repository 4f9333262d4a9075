// The projector never loses a winner, and never gives one away.

import assert from "node:assert/strict";
import { button, flip, numbered, press, see, unfold } from "./support/actions.js";
import { MOVING, PROJECTOR, siteTests } from "./support/harness.js";
import { drawnResults, headline, isConnected, listedResults } from "./support/sights.js";
import { Wall, winnersOf } from "./support/wall.js";

const test = siteTests();
const STRESSED = ".trail:not(.faint)";

/** Who won what in the latest draw, by its receipt. */
async function wonInReceipt(host) {
	host.send("/receipt");
	const { names, results } = JSON.parse((await host.readUntil(/^\{.*/))[0]);
	const pairs = names.map((name, at) => [name, results[at]]);
	return Object.fromEntries(pairs.filter(([, reward]) => reward !== "꽝"));
}

test("it comes back through the lock after a reload and after a cut", async (site) => {
	const host = await site.hall(numbered(4));
	const link = await site.link();
	const projector = await site.projector({ link });
	await host.run("/lock", "/pick 1 사탕");
	await projector.reload();
	await headline(projector, "→ 사탕");

	link.cut();
	await see(projector, "다시 연결하는 중");
	const winner = await winnersOf(host, "/pick 1 자전거", "자전거");
	link.mend();
	await headline(projector, `${winner} → 자전거`);
	await isConnected(projector);
});

test("the host's link passes the lock, and a stranger's screen is told how to get in", async (site) => {
	const host = await site.member("pobi");
	const path = await host.locator("a[href*='screen#']").getAttribute("href");
	// The invitation moves what is below it until its address has come.
	await see(host, "/r/lobby");
	await unfold(host, "방 설정");
	await press(host, "잠그기");
	await see(host, "1명 · 잠김");
	const stranger = await site.open("/r/lobby/screen", PROJECTOR);
	await see(stranger, "방장 화면의 ‘초대하기’에서");

	const projector = await site.open(path, PROJECTOR);
	await see(projector, "pobi");
	assert.doesNotMatch(projector.url(), /#/);
	await press(host, "누구나");
	await see(stranger, "pobi");
});

test("a locked room shows no code, which would only lead to a refusal", async (site) => {
	const host = await site.hall(numbered(2));
	const wall = await Wall.open(site);
	await wall.shows("gathering", `nc 127.0.0.1 ${site.server.port}`, "/r/lobby");
	await host.run("/lock");
	await wall.shows("gathering", "방이 잠겼습니다");
	assert.ok(await wall.page.locator("img.qr").isHidden());
	assert.doesNotMatch(await wall.text(), /127\.0/);
	const { width } = await wall.page.locator(".gathering").boundingBox();
	assert.ok(width > 0.9 * PROJECTOR.viewport.width);
	const tools = await wall.page.locator("nav").boundingBox();
	const count = await wall.page.locator(".count").boundingBox();
	assert.ok(tools.y + tools.height <= count.y, "the tools cover the number of players");
});

for (const line of ["/draw 기념품*25,꽝*", "/teams 6", "/order"]) {
	test(`among 150, ${line} shows every name beside its reward`, async (site) => {
		const host = await site.hall(numbered(150));
		const wall = await Wall.open(site);
		await host.run(line);
		const won = await wonInReceipt(host);
		await wall.shows("podium");
		const read = {};
		await wall.until(async () => {
			await wall.assertLegible();
			Object.assign(read, await listedResults(wall.page, 1, ".podium"));
			await wall.pass(2000);
			return Object.keys(read).length >= Object.keys(won).length;
		});
		assert.deepEqual(read, won);
	});
}

test("draws and reveals in quick succession are each told, in order, with every winner's path", async (site) => {
	const host = await site.hall(numbered(8));
	const wall = await Wall.open(site, MOVING);
	const first = await winnersOf(host, "/pick 1 사탕", "사탕");
	await host.run("/start", "1등,2등,3등*3,꽝*", "", "1등", "2등", "3등");

	await wall.shows("ladder", "→ 3등");
	const results = Object.entries(await listedResults(wall.page, 5));
	const who = (prize) => results.filter(([, it]) => it === prize).map(([name]) => name);
	const expected = ["1등", "2등", "3등"].map((prize) => `${who(prize).join(", ")} → ${prize}`);
	const told = (await wall.record()).map((it) => it.headline).filter((it) => it.includes("→"));
	assert.deepEqual([...new Set(told)], [`${first} → 사탕`, ...expected]);
	assert.deepEqual(Object.keys(await drawnResults(wall.page, STRESSED)).sort(), who("3등").sort());
});

test("guests never take it from a prize, and above 30 players cannot reveal themselves", async (site) => {
	const host = await site.hall(numbered(4));
	const guests = { honux: await site.member("honux"), crong: await site.member("crong") };
	const wall = await Wall.open(site);
	host.send("/start", "자전거,꽝*", "", "자전거");
	const [, winner] = await host.readUntil(/^(.+) : 자전거/);
	await wall.shows("ladder", winner, "→ 자전거");

	const loser = winner === "honux" ? "crong" : "honux";
	await press(guests[loser], "내 결과 공개");
	await wall.until(() => wall.page.locator(`.trail[data-name=${loser}]`).count());
	await wall.shows("podium", winner);
	assert.deepEqual(await drawnResults(wall.page, STRESSED), { [winner]: "자전거" });

	await host.run("all", "/add 1..25", "/start", "자전거,꽝*", "");
	await guests.honux.locator(".names button").nth(30).waitFor();
	assert.ok(await button(guests.honux, "내 결과 공개").isHidden());
	assert.ok(await button(guests.honux.locator(".ladder"), "honux").isDisabled());
});

test("a reload in mid-reveal shows the moment that the room is at", async (site) => {
	const host = await site.hall(numbered(150));
	const projector = await site.projector();
	host.send("/start", "1등,2등,3등,꽝*", "", "3등", "2등");
	const [, second] = await host.readUntil(/^(.+) : 2등/);
	await projector.reload();
	await headline(projector, `${second} → 2등`);
	assert.deepEqual(await drawnResults(projector, STRESSED), { [second]: "2등" });
	assert.deepEqual(Object.values(await listedResults(projector, 2)).sort(), ["2등", "3등"]);
});

for (const [kind, lines, told] of [
	["a one-line draw", ["/pick 1 자전거"], /^자전거 \(1명\): (.+)/],
	["a covered prize", ["/open 자전거,꽝*", "/go", "자전거"], /^(.+) : 자전거/],
]) {
	test(`in a big room ${kind} climbs from the named prize, with the names hidden`, async (site) => {
		const host = await site.hall(numbered(300));
		const wall = await Wall.open(site, MOVING);
		host.send(...lines);
		const [, winner] = await host.readUntil(told);
		const runner = wall.page.locator(".runner polyline");
		await wall.until(() => runner.count());
		assert.notEqual(await runner.evaluate((trail) => trail.points[0].y), 0);
		assert.equal(await wall.page.locator(".headline strong").first().textContent(), "자전거");
		assert.match(await wall.page.locator(".rewards").textContent(), /자전거/);
		assert.match(await wall.text(), /300명 중 1명/);
		assert.doesNotMatch(await wall.text(), /학생/);

		await wall.shows("ladder", `→ 자전거`);
		assert.deepEqual(await drawnResults(wall.page, STRESSED), { [winner]: "자전거" });
	});
}

test("an open ladder keeps its rewards in view, and a climb from a covered one names it", async (site) => {
	const host = await site.hall(numbered(5));
	const wall = await Wall.open(site, MOVING);
	await host.run("/open 자전거,사탕*2,꽝*", "/go");
	await wall.shows("ladder", "어디로 이어질까요?", "자전거, 사탕 ×2, 꽝 ×2");
	await host.run("자전거");
	await wall.until(() => wall.page.locator(".runner").count());
	assert.equal(await wall.page.locator(".headline strong").first().textContent(), "자전거");
	const rewards = await wall.page.locator(".rewards span").allTextContents();
	assert.deepEqual(rewards.sort(), ["?", "?", "?", "?", "자전거"]);
});

test("30 winners among 1,000 come out one after another, with no path that leads elsewhere", async (site) => {
	const host = await site.hall(["1..1000"]);
	const wall = await Wall.open(site, MOVING);
	await host.run("/pick 30 머그컵");
	const won = await wonInReceipt(host);
	await wall.until(async () => {
		assert.equal(await wall.page.locator(".ladder").count(), 0);
		return wall.page.locator(".podium dd > span").count();
	});
	const delays = await wall.page
		.locator(".podium dd > span")
		.evaluateAll((names) => names.map((it) => parseFloat(getComputedStyle(it).animationDelay)));
	assert.ok(
		delays.every((delay, at) => at === 0 || delay > delays[at - 1] + 0.1),
		`${delays}`,
	);
	await wall.shows("podium", "1,000명 중 30명");
	assert.deepEqual(await listedResults(wall.page, 30, ".podium"), won);
});

test("many winners do not climb the part that an earlier prize left in view", async (site) => {
	const host = await site.hall(["1..300"]);
	const wall = await Wall.open(site, MOVING);
	await host.run("/start", "자전거,컵*25,꽝*", "", "자전거", "컵");
	await wall.shows("podium", "자전거");
	await wall.shows("ladder", "컵", "주인공은 누구?");
	assert.equal(await wall.page.locator(".ladder").count(), 0);
	await wall.shows("podium", "컵", "300명 중 25명");
	assert.equal(await wall.page.locator(".podium dd > span").count(), 25);
});

test("each of a few winners in a crowd is found by a true path", async (site) => {
	const host = await site.hall(["1..1000"]);
	const wall = await Wall.open(site, MOVING);
	const winners = (await winnersOf(host, "/pick 7 컵", "컵")).split(", ");
	const drawn = {};
	await wall.until(async () => {
		Object.assign(drawn, await drawnResults(wall.page));
		return wall.page.locator(".podium dd > span").count();
	});
	assert.deepEqual(drawn, Object.fromEntries(winners.map((name) => [name, "컵"])));
});

test("sound and confetti are off until switched on, and the switches outlast a reload", async (site) => {
	const host = await site.hall(numbered(2));
	const wall = await Wall.open(site, MOVING);
	const { page } = wall;
	await page.addInitScript(() => {
		const { start } = OscillatorNode.prototype;
		window.tones = 0;
		OscillatorNode.prototype.start = function (time) {
			window.tones += 1;
			start.call(this, time);
		};
	});
	await page.reload();
	await wall.shows("gathering");
	await host.run("/pick 1 사탕");
	await wall.shows("podium", "사탕");
	assert.equal(await page.evaluate(() => window.tones), 0);
	assert.equal(await page.locator(".confetti i").count(), 0);

	await flip(page, "소리와 꽃가루");
	await flip(page, "당첨자 명단");
	await page.reload();
	await wall.shows("finale", "사탕");
	await page.mouse.click(5, 300);
	await host.run("/pick 1 자전거");
	await wall.until(() => page.locator(".confetti i").count());
	assert.ok((await page.evaluate(() => window.tones)) > 4);
	await wall.shows("podium", "자전거");
});

test("it asks to keep the screen awake, and again when it comes back into view", async (site) => {
	await site.hall([]);
	const page = await (await site.device(PROJECTOR)).newPage();
	await page.addInitScript(() => {
		window.locks = [];
		navigator.wakeLock.request = async (type) => window.locks.push(type);
	});
	await page.goto("/r/lobby/screen");
	await see(page, "곧 시작합니다");
	await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
	assert.deepEqual(await page.evaluate(() => window.locks), ["screen", "screen"]);
});
