import assert from "node:assert/strict";
import {
	REWARDS,
	button,
	drawnResults,
	enter,
	errorBeside,
	listedResults,
	ownResult,
	press,
	see,
	tap,
	type,
	waitForPlayers,
} from "./actions.js";
import { PROJECTOR, siteTests } from "./harness.js";

const test = siteTests();

test("a host who reloads in mid-reveal sees what was out, and reveals the rest", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.member("honux");
	await site.terminal("crong");
	await type(host, REWARDS, "커피, 빵, 우유");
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

test("a host who reloads during the set-up finishes it", async (site) => {
	const host = await site.member("pobi");
	await type(host, REWARDS, "커피, 빵");
	await button(host, "추첨 취소").waitFor();
	await host.reload();
	await type(host, REWARDS, "커피");
	await tap(host, "pobi");
	assert.equal(await ownResult(host), "커피");
});

test("a host whose seat waits for a height gets the ladder without being asked", async (site) => {
	const terminal = await site.terminal("pobi");
	terminal.send("/start\n커피\n/resume");
	const [, code] = await terminal.readUntil(/: \/resume (\w+)/);
	const host = await site.open("/");
	const seats = JSON.stringify([{ room: "lobby", name: "pobi", code }]);
	await host.evaluate((it) => sessionStorage.setItem("sadari.seats", it), seats);
	await host.reload();
	await tap(host, "pobi");
	assert.equal(await ownResult(host), "커피");
});

test("a lost connection says so, recovers by itself and shows the draw that it missed", async (site) => {
	const host = await site.terminal("pobi");
	const link = await site.unreliableLink();
	const guest = await site.member("honux");
	await see(guest, "/join lobby");
	await guest.waitForFunction(() => document.querySelector(".qr").complete);
	link.cut();
	await see(guest, "다시 연결하는 중");
	host.send("/order\n/results");
	const [, place] = await host.readUntil(/^honux : (.+)/);

	link.mend();
	assert.equal(await ownResult(guest), place);
	await guest.locator(".banner:empty").waitFor({ state: "attached" });
	// The browser itself logs each attempt that failed.
	site.problems = site.problems.filter((it) => !it.startsWith("WebSocket connection to"));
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
	await enter(second, "honux");
	await waitForPlayers(third, 2);
});

test("the host hands over, and the new host removes them and locks the room", async (site) => {
	const first = await site.member("pobi");
	const second = await site.member("honux");
	await press(first, "honux");
	await press(first, "방장 넘기기");
	await press(second, "pobi");
	await press(second, "내보내기");
	assert.match(await errorBeside(first, "이름"), /내보냈습니다/);

	await press(second, "방 잠그기");
	await see(second, "1명 · 잠김");
	await press(first, "입장");
	await see(first, "잠긴 방입니다");
	const projector = await site.open("/r/lobby/screen", PROJECTOR);
	await see(projector, "잠긴 방입니다");
	await press(second, "잠금 풀기");
	await see(projector, "honux");
});

test("another room is opened, found in the list and left", async (site) => {
	const host = await site.open("/r/3학년-2반");
	await enter(host, "pobi");
	const guest = await site.open("/");
	await guest.getByText("다른 방 고르기").click();
	await press(guest, "3학년-2반 · 1명");
	await enter(guest, "honux");
	assert.equal(guest.url(), host.url());
	await waitForPlayers(host, 2);

	guest.on("dialog", (dialog) => dialog.accept());
	await press(guest, "나가기");
	await waitForPlayers(host, 1);
});

test(
	"the host key takes the room over, with no hint meant for terminals",
	async (site) => {
		const first = await site.terminal("pobi");
		const page = await site.member("honux");
		await page.getByText("방장 키가 있다면").click();
		await type(page, "방장 키", "wrong");
		assert.match(await errorBeside(page, "방장 키"), /맞지 않습니다/);
		await type(page, "방장 키", "sesame");
		await first.readUntil(/^honux 님이 방장이 되었습니다/);
		await press(page, "커피 내기");
		await listedResults(page, 2);
		assert.doesNotMatch(await page.getByRole("log").textContent(), /\/pick/);
	},
	{ flags: ["--host-key", "sesame"] },
);
