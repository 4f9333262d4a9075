// The projector never loses a winner.

import assert from "node:assert/strict";
import { button, flip, numbered, press, see, unfold, waitForPlayers } from "./support/actions.js";
import { MOVING, PROJECTOR, siteTests } from "./support/harness.js";
import {
	drawnResults,
	headline,
	isConnected,
	legible,
	listedResults,
	readAllPages,
	recordHeadlines,
} from "./support/sights.js";

const test = siteTests();
const STRESSED = ".trail:not(.faint)";

/** Sends a line, and gives the names that the terminal is told for a reward. */
async function winnersOf(host, line, reward) {
	host.send(line);
	return (await host.readUntil(new RegExp(`^${reward} \\(\\d+명\\): (.+)`)))[1];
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
	await unfold(host, "방 설정");
	await flip(host, "방 잠그기");
	await see(host, "1명 · 잠김");
	const stranger = await site.open("/r/lobby/screen", PROJECTOR);
	await see(stranger, "방장 화면의 ‘초대하기’에서");

	const path = await host.locator("a[href*='screen#']").getAttribute("href");
	const projector = await site.open(path, PROJECTOR);
	await see(projector, "pobi");
	assert.doesNotMatch(projector.url(), /#/);
	await flip(host, "방 잠그기");
	await see(stranger, "pobi");
});

for (const [line, winners] of [
	["/draw 기념품*25,꽝*", 25],
	["/teams 6", 150],
	["/order", 150],
]) {
	test(`among 150, ${line} shows every name`, async (site) => {
		const host = await site.hall(numbered(150));
		const projector = await site.projector();
		await host.run(line);
		await listedResults(projector, winners, ".whole");
		const read = await readAllPages(projector, ".whole", "dd > span");
		assert.equal(read.length, winners);

		host.send("/receipt");
		const { names, results } = JSON.parse((await host.readUntil(/^\{.*/))[0]);
		const won = names.map((name, at) => [name, results[at]]).filter(([, it]) => it !== "꽝");
		assert.deepEqual(await listedResults(projector, winners, ".whole"), Object.fromEntries(won));
	});
}

test("draws and reveals in quick succession are each shown, in order, with every winner's path", async (site) => {
	const host = await site.hall(numbered(8));
	const projector = await site.projector(MOVING);
	const headlines = await recordHeadlines(projector);
	const first = await winnersOf(host, "/pick 1 사탕", "사탕");
	await host.run("/start", "1등,2등,3등*3,꽝*", "", "1등", "2등", "3등");

	await headline(projector, "→ 3등");
	const results = Object.entries(await listedResults(projector, 5));
	const who = (prize) => results.filter(([, it]) => it === prize).map(([name]) => name);
	const expected = ["1등", "2등", "3등"].map((prize) => `${who(prize).join(", ")} → ${prize}`);
	const told = (await headlines()).filter((it) => it.includes("→"));
	assert.deepEqual(told, [`${first} → 사탕`, ...expected]);
	assert.deepEqual(Object.keys(await drawnResults(projector, STRESSED)).sort(), who("3등").sort());
});

test("guests never take it from a prize, and above 30 players cannot reveal themselves", async (site) => {
	const host = await site.hall(numbered(4));
	const guests = { honux: await site.member("honux"), crong: await site.member("crong") };
	const projector = await site.projector();
	host.send("/start", "자전거,꽝*", "", "자전거");
	const [, winner] = await host.readUntil(/^(.+) : 자전거/);
	await headline(projector, `${winner} → 자전거`);

	const loser = winner === "honux" ? "crong" : "honux";
	await press(guests[loser], "내 결과 공개");
	assert.equal((await listedResults(projector, 2))[loser], "꽝");
	assert.equal(
		await projector.locator(".stage .headline strong").textContent(),
		`${winner} → 자전거`,
	);
	assert.deepEqual(await drawnResults(projector, STRESSED), { [winner]: "자전거" });

	await host.run("all", "/add 1..25", "/start", "자전거,꽝*", "");
	await guests.honux.locator(".names button").nth(30).waitFor();
	assert.ok(await button(guests.honux, "내 결과 공개").isHidden());
	assert.ok(await button(guests.honux.locator(".ladder"), "honux").isDisabled());
});

test("eight rewards of 38 characters are legible, on the ladder and beside their winners", async (site) => {
	const rewards = [..."가나다라마바사아"].map(
		(it) => `제주도 왕복 항공권과 특급 호텔 이박 삼일 숙박권 및 조식 포함 ${it}형`,
	);
	const host = await site.hall(numbered(8));
	const projector = await site.projector();
	await host.run("/start", `${rewards}`, "");
	await projector.locator(".legend dd").first().waitFor();
	assert.deepEqual(await legible(projector, ".legend dd"), rewards);
	assert.deepEqual(await legible(projector, ".rewards span"), [..."ABCDEFGH"]);

	await host.run("all");
	await listedResults(projector, 8, ".whole");
	assert.deepEqual((await readAllPages(projector, ".whole", "dt")).sort(), rewards);
	assert.equal((await readAllPages(projector, ".whole", "dd > span")).length, 8);
});

test("among 12 with full names, similar rewards are told apart and no word is broken", async (site) => {
	const names = ["Christopher Alexander", "남궁민수 (영업)", "Jennifer Lawrence", ...numbered(9)];
	const host = await site.hall(names);
	const projector = await site.projector();
	await host.run("/start", "상품권 5만원권,상품권 10만원권,꽝*", "");
	await projector.locator(".rewards button").first().waitFor();
	assert.deepEqual(await legible(projector, ".names span"), names);
	assert.deepEqual((await legible(projector, ".rewards span")).slice(0, 2), [
		"상품권 5만원권",
		"상품권 10만원권",
	]);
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

test("the lines to type fit beside a long room name, and a locked room shows no code", async (site) => {
	const room = "이천이십육년도송년의밤경품추첨행사본회장";
	const host = await site.terminal("사회자", room);
	const projector = await site.open(`/r/${room}/screen`, PROJECTOR);
	await see(projector, `/join ${room}`);
	const lines = [`nc 127.0.0.1 ${site.server.port}`, `/join ${room}`];
	assert.deepEqual(await legible(projector, ".terminal code"), lines);
	assert.equal((await legible(projector, ".address span")).length, 3);

	await host.run("/pick 1", "/lock");
	await see(projector, "방이 잠겼습니다");
	assert.ok(await projector.locator("img.qr").isHidden());
});

for (const [kind, lines, told] of [
	["a one-line draw", ["/pick 1"], /^당첨 \(1명\): (.+)/],
	["a covered prize", ["/open 당첨,꽝*", "/go", "당첨"], /^(.+) : 당첨/],
]) {
	test(`the drumroll of ${kind} in a big room starts at the prize, with the names hidden`, async (site) => {
		const host = await site.hall(numbered(300));
		const projector = await site.projector(MOVING);
		await waitForPlayers(projector, 300);
		const sighting = projector.waitForFunction(() => {
			const trail = document.querySelector(".runner polyline");
			const isShown = (name) => getComputedStyle(name).color !== "rgba(0, 0, 0, 0)";
			const names = [...document.querySelectorAll(".names span")].filter(isShown);
			const words =
				document.querySelector(".stage .headline").textContent +
				document.querySelector(".beside").textContent;
			return (
				trail && { startsAtTop: trail.points[0].y === 0, names: names.length, words: words.trim() }
			);
		});
		host.send(...lines);
		const [, winner] = await host.readUntil(told);
		assert.deepEqual(await (await sighting).jsonValue(), {
			startsAtTop: false,
			names: 0,
			words: "두구두구…",
		});
		await headline(projector, `${winner} → 당첨`);
		assert.deepEqual(await drawnResults(projector, STRESSED), { [winner]: "당첨" });
	});
}

test("the evening's winners stand together, without those who forfeited", async (site) => {
	const host = await site.hall(numbered(12));
	const projector = await site.projector();
	await host.run("/set repeat no");
	const gone = await winnersOf(host, "/pick 1 사탕", "사탕");
	const second = await winnersOf(host, `/redraw ${gone}`, "사탕");
	const first = await winnersOf(host, "/pick 1 자전거", "자전거");
	await headline(projector, "→ 자전거");
	const expected = { [first]: "자전거", [second]: "사탕" };
	assert.deepEqual(
		await listedResults(projector, 2, ".beside:has-text('지금까지의 당첨자'):has-text('자전거')"),
		expected,
	);
	await flip(projector, "당첨자 명단");
	assert.deepEqual(await listedResults(projector, 2, ".whole"), expected);
});

test("sound and confetti are off until someone switches them on", async (site) => {
	const host = await site.hall(numbered(2));
	const projector = await site.projector(MOVING);
	await projector.evaluate(() => {
		const { start } = OscillatorNode.prototype;
		window.tones = 0;
		OscillatorNode.prototype.start = function (time) {
			window.tones += 1;
			start.call(this, time);
		};
	});
	await host.run("/pick 1 사탕");
	await headline(projector, "→ 사탕");
	assert.equal(await projector.evaluate(() => window.tones), 0);
	assert.equal(await projector.locator(".confetti i").count(), 0);

	await flip(projector, "소리와 꽃가루");
	await host.run("/pick 1 자전거");
	await projector.locator(".confetti i").first().waitFor({ state: "attached" });
	assert.ok((await projector.evaluate(() => window.tones)) > 4);
});
