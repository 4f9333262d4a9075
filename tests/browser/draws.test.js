// One draw, from the link to the receipt.

import assert from "node:assert/strict";
import {
	REWARDS,
	button,
	downloaded,
	draw,
	field,
	flip,
	numbered,
	pasteNames,
	pasted,
	press,
	see,
	tap,
	type,
	unfold,
} from "./support/actions.js";
import { MOVING, siteTests } from "./support/harness.js";
import { drawnResults, headline, legible, listedResults, ownResult } from "./support/sights.js";

const test = siteTests();

test("two phones, the projector and a terminal see one draw, and each path ends on its reward", async (site) => {
	const host = await site.member("pobi", MOVING);
	const guest = await site.member("Jennifer Lawrence");
	const terminal = await site.terminal("crong");
	const projector = await site.projector();
	await see(projector, `nc 127.0.0.1 ${site.server.port}`);
	await see(projector, "crong");

	await draw(host, "커피, 빵, 우유", "하나씩 공개");
	await press(guest, "내 결과 공개");
	const [, told] = await terminal.readUntil(/^Jennifer Lawrence : (.+)/);
	assert.equal(await ownResult(guest), told);
	assert.ok(await button(guest, "pobi").isDisabled());
	await press(host, "모두 공개");

	const announced = {};
	for (const name of ["pobi", "Jennifer Lawrence", "crong"]) {
		[, announced[name]] = await terminal.readUntil(new RegExp(`^${name} : (.+)`));
	}
	for (const page of [host, guest, projector]) {
		assert.deepEqual(await listedResults(page, 3), announced);
		assert.deepEqual(await drawnResults(page), announced);
		assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
	}
	assert.equal(await ownResult(host), announced.pobi);
	assert.ok(await projector.locator("img.qr").isVisible());
});

test("the coffee draw is one tap away, and no result is told before its path has run", async (site) => {
	const host = await site.member("pobi", MOVING);
	await site.terminal("crong");
	await see(host, "2명 중 2명 참가");
	assert.deepEqual(await legible(host, ".primary:visible"), ["커피 내기"]);
	await host.evaluate(() => {
		window.toldWhileRunning = new Set();
		const note = () => {
			const told = document.querySelectorAll(".results *, .own, .told, .own-results li");
			if (document.querySelector(".runner")) window.toldWhileRunning.add(told.length);
		};
		new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
	});
	await press(host, "커피 내기");
	assert.equal(await ownResult(host), (await listedResults(host, 2)).pobi);
	assert.deepEqual(await host.evaluate(() => [...window.toldWhileRunning]), [0]);
});

test("a pasted column of 28 names is made into 6 teams", async (site) => {
	const host = await site.member("선생님");
	await flip(host, "나도 참가");
	await pasteNames(host, numbered(28).join("\n").replace("\n", "\n\n \n"), 28);
	await see(host, "28명 중 28명 참가");
	await press(host, "팀");
	await type(host, "팀 수", "6");

	const teams = await listedResults(host, 28);
	assert.deepEqual(Object.keys(teams).sort(), numbered(28).sort());
	const size = (team) => Object.values(teams).filter((it) => it === `${team}팀`).length;
	assert.deepEqual([1, 2, 3, 4, 5, 6].map(size), [5, 5, 5, 5, 4, 4]);
	assert.deepEqual(await drawnResults(host), teams);
});

test("a tapped reward is revealed even if it reads as a command, and the misses draw again", async (site) => {
	const host = await site.member("pobi");
	await pasteNames(host, "Ann\nBob", 2);
	await draw(host, "꽝*2, /quit", "하나씩 공개");
	await tap(host, "/quit");
	const [[winner, reward]] = Object.entries(await listedResults(host, 1));
	assert.equal(reward, "/quit");
	await press(host, "모두 공개");

	await field(host, REWARDS).fill("사탕, 꽝*");
	await press(host, "꽝끼리 다시 추첨 (2명)");
	await host.locator(".stage .results", { hasText: "사탕" }).waitFor();
	const others = ["pobi", "Ann", "Bob"].filter((name) => name !== winner);
	assert.deepEqual(await host.locator(".names button").allTextContents(), others);
});

test("results and the receipt can be copied without the clipboard API, and the receipt saved", async (site) => {
	const host = await site.member("pobi", { locale: "en-US" });
	await site.terminal("crong");
	await host.evaluate(() => delete Navigator.prototype.clipboard);
	const seal = await host.locator(".seal code").textContent();
	await press(host, "Who buys coffee?");
	const results = await listedResults(host, 2);

	await press(host, "Copy results");
	const [payer, guest] = Object.keys(results);
	assert.equal(await pasted(host), `[lobby] Draw #1\ncoffee: ${payer}\nmiss: ${guest}`);

	await unfold(host, "Is it fair?");
	const saved = await downloaded(host, "Save receipt");
	assert.equal(JSON.parse(saved).commitment.slice(0, 32), seal);
	assert.deepEqual(JSON.parse(saved).results, [results.pobi, results.crong]);
	await press(host, "Copy receipt");
	assert.equal(await pasted(host), saved);
});

test("among 150, a guest gets their own part and the projector the winner's", async (site) => {
	const host = await site.hall(numbered(149));
	const guest = await site.member("honux");
	const projector = await site.projector();
	host.send("/pick 1");
	const [, winner] = await host.readUntil(/^당첨 \(1명\): (.+)/);

	await headline(projector, `${winner} → 당첨`);
	assert.equal((await drawnResults(projector))[winner], "당첨");
	const own = await ownResult(guest);
	assert.equal((await drawnResults(guest)).honux, own);
	await press(guest, "전체 결과");
	assert.equal((await listedResults(guest, 150))[winner], "당첨");
	await press(guest, "이전");
	await button(guest, "honux").waitFor({ state: "detached" });
	await press(guest, "내 자리");
	assert.equal((await drawnResults(guest)).honux, own);
});

test("the host's headline moves on from their own result", async (site) => {
	const host = await site.member("pobi");
	await pasteNames(host, "Ann\nBob", 2);
	await draw(host, "커피, 빵, 우유", "하나씩 공개");
	await press(host, "내 결과 공개");
	await ownResult(host);
	await tap(host, "Ann");
	await host.locator(".headline strong", { hasText: /^Ann → / }).waitFor();
});

test("eight names fit a phone at more than 12 pixels", async (site) => {
	const names = ["김가람", "이나래", "박다온", "최라온", "정마루", "강바다", "조사랑"];
	const host = await site.hall(names);
	const guest = await site.member("윤아름");
	await host.run("/pick 1");
	await ownResult(guest);
	assert.deepEqual(await legible(guest, ".names span", 12.5), [...names, "윤아름"]);
});

test("an open history follows the draws, names a big room's winners, and says where it stops", async (site) => {
	const host = await site.hall(numbered(149));
	const guest = await site.member("honux");
	await unfold(guest, "지난 추첨");
	await see(guest, "아직 끝난 추첨이 없습니다.");
	await host.run("/draw 기념품*25,꽝*");
	const [prize] = (await guest.locator(".history .past").textContent()).split("\n");
	assert.match(prize, /^기념품: /);
	assert.equal(prize.split(", ").length, 25);
	await press(guest.locator(".history"), "결과 복사");
	assert.equal(await pasted(guest), `[lobby] 추첨 #1\n${prize}\n꽝: 125명`);
	await press(guest, "검증하기");
	await press(guest, "확인서 복사");
	assert.equal(JSON.parse(await pasted(guest)).names.length, 150);

	await host.run(...Array(10).fill("/pick 1"));
	await guest.reload();
	await unfold(guest, "지난 추첨");
	await see(guest, "최근 10건만 보입니다.");
	assert.equal(await guest.locator(".history b").count(), 10);
});
