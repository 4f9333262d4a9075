import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import {
	REWARDS,
	button,
	drawnResults,
	field,
	listedResults,
	ownResult,
	pasteNames,
	press,
	see,
	tap,
	type,
	waitForPlayers,
} from "./actions.js";
import { PROJECTOR, siteTests } from "./harness.js";

const test = siteTests();
const numbered = (count) => Array.from({ length: count }, (_, index) => `학생${index + 1}`);

test("two phones, the projector and a terminal see one draw, and each path ends on its reward", async (site) => {
	const host = await site.member("pobi", { reducedMotion: "no-preference" });
	const guest = await site.member("honux");
	const terminal = await site.terminal("crong");
	const projector = await site.open("/r/lobby/screen", PROJECTOR);
	await see(projector, `nc 127.0.0.1 ${site.port}`);
	await see(projector, "crong");

	await field(host, REWARDS).fill("커피, 빵, 우유");
	await see(host, "결과 3개 / 참가자 3명");
	await press(host, "하나씩 공개");
	await press(guest, "내 결과 공개");
	const [, told] = await terminal.readUntil(/^honux : (.+)/);
	assert.equal(await ownResult(guest), told);
	assert.ok(await button(guest, "pobi").isDisabled());
	await press(host, "모두 공개");

	const announced = {};
	for (const name of ["pobi", "honux", "crong"]) {
		[, announced[name]] = await terminal.readUntil(new RegExp(`^${name} : (.+)`));
	}
	for (const page of [host, guest, projector]) {
		assert.deepEqual(await listedResults(page, 3), announced);
		assert.deepEqual(await drawnResults(page), announced);
		assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
	}
	assert.equal(await ownResult(host), announced.pobi);
	assert.ok(await projector.locator(".qr").isVisible());
});

test("no result is told before its path has run", async (site) => {
	const host = await site.member("pobi", { reducedMotion: "no-preference" });
	await site.terminal("crong");
	// The jump of the clock must not pass for a server that has stopped answering.
	await button(host, "crong").waitFor();
	await host.clock.install({ time: 0 });
	await host.clock.pauseAt(3_600_000);
	await press(host, "커피 내기");
	await host.locator(".runner").first().waitFor({ state: "attached" });
	await host.clock.runFor(2000);
	assert.equal(
		await host.locator(".results *, .own, .told, .stage [role=status]:not(:empty)").count(),
		0,
	);

	await host.clock.runFor(3000);
	const { pobi } = await listedResults(host, 2);
	assert.match(
		await host.locator(".stage").getByRole("status").textContent(),
		RegExp(`^pobi 님의 결과: ${pobi}`),
	);
});

test("a pasted column of 28 names is made into 6 teams", async (site) => {
	const host = await site.member("선생님");
	await press(host, "관전하기");
	await pasteNames(host, numbered(28).join("\n").replace("\n", "\n\n \n"));
	await see(host, "28명을 추가했습니다.");
	await type(host, "팀 수", "6");

	const teams = await listedResults(host, 28);
	assert.deepEqual(Object.keys(teams).sort(), numbered(28).sort());
	const size = (team) => Object.values(teams).filter((it) => it === `${team}팀`).length;
	assert.deepEqual([1, 2, 3, 4, 5, 6].map(size), [5, 5, 5, 5, 4, 4]);
	assert.deepEqual(await drawnResults(host), teams);
});

test("a tapped reward is revealed even if it reads as a command, and the misses draw again", async (site) => {
	const host = await site.member("pobi");
	await pasteNames(host, "a\nb");
	await see(host, "2명을 추가했습니다.");
	await type(host, REWARDS, "꽝*2, /quit");
	await tap(host, "/quit");
	const [[winner, reward]] = Object.entries(await listedResults(host, 1));
	assert.equal(reward, "/quit");
	await press(host, "모두 공개");

	await field(host, REWARDS).fill("사탕, 꽝*");
	await press(host, "꽝끼리 다시 추첨 (2명)");
	await host.locator(".results", { hasText: "사탕" }).waitFor();
	const others = ["pobi", "a", "b"].filter((name) => name !== winner);
	assert.deepEqual(await host.locator(".names button").allTextContents(), others);
});

test("results are copied without the clipboard API, and the receipt matches the seal", async (site) => {
	const host = await site.member("pobi", { locale: "en-US" });
	await site.terminal("crong");
	await host.evaluate(() => delete Navigator.prototype.clipboard);
	const seal = await host.locator(".seal code").textContent();
	await press(host, "Who buys coffee?");
	const results = await listedResults(host, 2);

	await press(host, "Copy results");
	await host.getByText("Add people without a device").click();
	await host.locator("textarea").press("ControlOrMeta+V");
	const [payer, guest] = Object.keys(results);
	assert.equal(
		await host.locator("textarea").inputValue(),
		`[lobby] Draw #1\ncoffee: ${payer}\nmiss: ${guest}`,
	);

	const [download] = await Promise.all([
		host.waitForEvent("download"),
		press(host, "Save receipt"),
	]);
	const receipt = JSON.parse(await readFile(await download.path(), "utf8"));
	assert.equal(receipt.commitment.slice(0, 32), seal);
	assert.deepEqual(receipt.results, [results.pobi, results.crong]);
	await host.getByText("Past draws").click();
	await host.locator(".history", { hasText: `coffee: ${payer}` }).waitFor();
});

test("among 150, a guest gets their own part and the projector the winner's", async (site) => {
	const host = await site.terminal("pobi");
	host.send(`/add ${numbered(148)}`);
	await host.readUntil(/148명을 추가했습니다/);
	const guest = await site.member("honux");
	const projector = await site.open("/r/lobby/screen", PROJECTOR);
	await waitForPlayers(projector, 150);
	host.send("/pick 1");
	const [, winner] = await host.readUntil(/^당첨 \(1명\): (.+)/);

	await see(projector, `${winner} → 당첨`);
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
