// Reloads, tabs and rooms.

import assert from "node:assert/strict";
import {
	answerDialog,
	choosePerson,
	draw,
	enter,
	press,
	see,
	tap,
	type,
	unfold,
	waitForPlayers,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { drawnResults, errorBeside, listedResults, ownResult } from "./support/sights.js";

const test = siteTests();

/** Opens a page in the seat of a host who has sent these lines from a terminal. */
async function takeOver(site, ...lines) {
	const terminal = await site.terminal("pobi");
	terminal.send(...lines, "/resume");
	const [, code] = await terminal.readUntil(/: \/resume (\w+)/);
	const page = await site.open("/");
	const seats = JSON.stringify([{ room: "lobby", name: "pobi", code }]);
	await page.evaluate((it) => sessionStorage.setItem("sadari.seats", it), seats);
	await page.reload();
	return page;
}

test("a host who reloads in mid-reveal sees what was out, and reveals the rest", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.member("honux");
	await site.terminal("crong");
	await draw(host, "커피, 빵, 우유", "하나씩 공개");
	await tap(host, "honux");
	const soFar = { honux: await ownResult(guest) };

	for (const page of [host, guest]) {
		await page.reload();
		assert.deepEqual(await listedResults(page, 1), soFar);
		assert.deepEqual(await drawnResults(page), soFar);
	}
	await press(host, "모두 공개");
	assert.deepEqual(await listedResults(host, 3), await listedResults(guest, 3));
});

test("a host whose seat waits for rewards finishes the set-up", async (site) => {
	const host = await takeOver(site, "/start");
	await draw(host, "커피", "하나씩 공개");
	await tap(host, "pobi");
	assert.equal(await ownResult(host), "커피");
});

test("a host whose seat waits for a height gets the ladder without being asked", async (site) => {
	const host = await takeOver(site, "/start", "커피");
	await tap(host, "pobi");
	assert.equal(await ownResult(host), "커피");
});

test("a closed tab's seat is taken back, and two open tabs do not fight over it", async (site) => {
	const phone = await site.device();
	const scan = async () => {
		const page = await phone.newPage();
		await page.goto("/r/lobby");
		return page;
	};
	const first = await scan();
	await enter(first, "pobi");
	await first.goto("about:blank");
	await first.close();
	const second = await scan();
	await see(second, "나 · 방장");

	const third = await scan();
	await press(third, "입장");
	await see(third, "나 · 방장");
	assert.match(await errorBeside(second, "이름"), /다른 곳에서/);
	await second.reload();
	await type(second, "이름", "honux");
	await press(second, "다른 사람으로 입장");
	await waitForPlayers(third, 2);
});

test("the host hands over, and the new host removes them", async (site) => {
	const first = await site.member("pobi");
	const second = await site.member("honux");
	await choosePerson(first, "honux");
	await press(first, "방장 넘기기");
	await choosePerson(second, "pobi");
	await press(second, "내보내기");
	assert.match(await errorBeside(first, "이름"), /내보냈습니다/);
	await waitForPlayers(second, 1);
});

test("another room is opened, found in the list and left", async (site) => {
	const host = await site.open("/r/3학년-2반");
	await enter(host, "pobi");
	const guest = await site.open("/");
	await unfold(guest, "다른 방 고르기");
	await press(guest, "3학년-2반 · 1명");
	await enter(guest, "honux");
	assert.equal(guest.url(), host.url());
	await waitForPlayers(host, 2);

	await answerDialog(guest, true, () => press(guest, "나가기"));
	await waitForPlayers(host, 1);
});

test(
	"a full server says so, and the page gets in when there is room",
	async (site) => {
		const terminal = await site.terminal("pobi");
		const page = await site.open("/");
		await page.locator(".banner:not(:empty)").waitFor();
		terminal.send("/quit");
		await page.locator(".banner:empty").waitFor({ state: "attached" });
		await enter(page, "honux");
	},
	{ env: { SADARI_CONNECTIONS: "1" } },
);
