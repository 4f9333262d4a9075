// A guest never misses their result, and never becomes two players.

import assert from "node:assert/strict";
import {
	button,
	click,
	enter,
	field,
	flip,
	press,
	see,
	type,
	waitForPlayers,
	wake,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { errorBeside, headline, isConnected, legible, ownResult } from "./support/sights.js";

const test = siteTests();
const beacon = (page, text) => page.locator(".beacon:visible", { hasText: text });
const earlierResults = (page) => page.locator(".own-results li");

test("a result and new chat reach a guest wherever they have scrolled", async (site) => {
	const host = await site.hall([]);
	const guest = await site.member("honux", { viewport: { width: 360, height: 280 } });
	await type(guest, "메시지", "안녕하세요");
	await host.readUntil(/<honux> 안녕하세요/);
	await guest.evaluate(() => scrollTo(0, document.body.scrollHeight));
	await host.run("/pick 1 자전거");
	await beacon(guest, "자전거").waitFor();
	assert.match(`${await legible(guest, ".beacon.top")}`, /^#1 honux 님의 결과: 자전거$/);
	await click(beacon(guest, "자전거"));
	assert.deepEqual(await legible(guest, ".own strong"), ["자전거"]);

	await host.run("축하합니다");
	await click(beacon(guest, "사회자: 축하합니다"));
	await host.run("/pick 1 사탕");
	await headline(guest, "사탕");
	assert.deepEqual(await legible(guest, ".own strong"), ["사탕"]);
});

test("a guest who was offline for their win and the next draw sees it, with its number", async (site) => {
	const host = await site.hall([]);
	const link = await site.link();
	const guest = await site.member("honux", { link });
	link.cut();
	await see(guest, "다시 연결하는 중");
	await host.run("/set repeat no", "/pick 1 자전거", "/add Ann,Bob", "/pick 1 사탕");
	link.mend();
	await headline(guest, "→ 사탕");
	await earlierResults(guest).waitFor();
	assert.deepEqual(await legible(guest, ".own-results li"), ["#1 자전거"]);
});

test(
	"a guest whose seat ran out gets back through the lock, and sees their win",
	async (site) => {
		const host = await site.hall([]);
		const link = await site.link();
		const guest = await site.member("honux", { link });
		await host.run("/lock");
		link.freeze();
		await host.run("/pick 1 자전거");
		link.cut();
		await host.readUntil(/honux 님이 퇴장했습니다/);
		link.mend();
		assert.match(await errorBeside(guest, "이름"), /같은 이름으로 입장하면/);
		await press(guest, "입장");
		assert.equal(await earlierResults(guest).textContent(), "#1 자전거");
	},
	{ env: { SADARI_SEAT_SECONDS: "1" } },
);

test("a connection that drops during Join gives the same seat", async (site) => {
	const host = await site.hall([]);
	const link = await site.link();
	const guest = await site.open("/", { link });
	const dropped = link.cutAt('"welcome"');
	await type(guest, "이름", "박지훈");
	await dropped;
	await host.readUntil(/박지훈 님이 입장했습니다/);
	link.mend();
	await see(guest, "추첨은 사회자 님이 시작합니다");
	await waitForPlayers(guest, 1);
});

test("a second browser is told how to go on, and is not offered a second name", async (site) => {
	await site.hall([]);
	const link = await site.link();
	await site.member("박지훈", { link });
	const witness = await site.member("honux");
	const second = await site.open("/");
	await type(second, "이름", "박지훈");
	assert.match(await errorBeside(second, "이름"), /본인이라면 처음 입장한 브라우저에서/);

	link.cut();
	await see(witness, "연결 끊김");
	await press(second, "입장");
	assert.doesNotMatch(await errorBeside(second, "이름", "다른 이름으로 들어오지 말고"), /박지훈2/);
	await enter(second, "박지훈 (영업)");
});

test("after a restart everyone is told and rejoins, the former host first", async (site) => {
	const [slow, quick] = [await site.link(), await site.link()];
	const host = await site.member("pobi", { link: slow });
	const guest = await site.member("honux", { link: quick });
	await flip(host, "나도 참가");
	await waitForPlayers(host, 1);
	slow.cut();
	await site.server.crashAndStart();
	await see(guest, "서버가 다시 시작되었습니다. 방장이 들어오면");

	slow.mend();
	await see(host, "서버가 다시 시작되어");
	await isConnected(guest);
	await see(host, "1명 중 1명 참가");
	await press(host, "커피 내기");
	assert.equal(await ownResult(guest), "커피");
});

test("a saved room's evening goes on through a restart, with its lock and its projector", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	const projector = await site.projector({ link });
	const terminal = await site.terminal("crong");
	await click(host.locator("summary", { hasText: "방 설정" }));
	await press(host, "잠그기");
	await press(host, "경품");
	await press(host, "제외");
	await press(host, "경품 추첨");
	await terminal.readUntil(/추첨 #1 끝/);
	await site.server.kill();
	await see(projector, "다시 연결하는 중");
	await site.server.start();

	await isConnected(host);
	await isConnected(projector);
	await headline(projector, "→ 당첨");
	await see(host, "잠김");
	await button(host, "경품 추첨").waitFor();
});

test("a reconnection marks the gap in the chat, adds no terminal text, and ends “not sent”", async (site) => {
	const host = await site.hall([]);
	const link = await site.link();
	const guest = await site.member("honux", { link });
	await host.run("하나");
	await see(guest, "사회자 하나");
	link.cut();
	await see(guest, "다시 연결하는 중");
	await type(guest, "메시지", "들리나요");
	assert.match(await errorBeside(guest, "메시지"), /보내지 못했습니다/);
	await host.run("둘");

	link.mend();
	await guest.locator(".log .gap").waitFor();
	await host.run("셋");
	await see(guest, "사회자 셋");
	const gap = "연결이 끊긴 동안의 메시지는 빠져 있을 수 있습니다.";
	assert.deepEqual(await guest.locator(".log p").allTextContents(), [
		"사회자 하나",
		gap,
		"사회자 셋",
	]);
	assert.equal(await guest.getByText("보내지 못했습니다").count(), 0);
	assert.equal(await field(guest, "메시지").inputValue(), "들리나요");
});

test("a woken page with a dead connection shows doubt at once, and then the present", async (site) => {
	const host = await site.hall([]);
	const link = await site.link();
	const guest = await site.member("honux", { link });
	await host.run("/pick 1 사탕");
	await headline(guest, "사탕");
	link.freeze();
	await host.run("/pick 1 자전거");

	assert.equal(await wake(guest), "연결을 확인하는 중…");
	await headline(guest, "자전거");
	await isConnected(guest);
});

test("a sleeping tab does not take the seat from the one in use", async (site) => {
	const host = await site.hall([]);
	const link = await site.link();
	const old = await site.member("honux", { link });
	link.freeze();
	const inUse = await old.context().newPage();
	await inUse.goto("/");
	await enter(inUse, "honux");

	await wake(old);
	assert.match(await errorBeside(old, "이름"), /다른 탭에서/);
	await host.run("/pick 1 사탕");
	assert.equal(await ownResult(inUse), "사탕");
});

test("someone who enters in mid-draw is told that they play the next", async (site) => {
	const host = await site.hall(["Ann", "Bob"]);
	await host.run("/start", "커피,꽝", "");
	const guest = await site.member("honux");
	await see(guest, "다음 추첨부터 참가합니다");
	await host.run("all", "/pick 3");
	assert.equal(await ownResult(guest), "당첨");
	assert.equal(await guest.getByText("다음 추첨부터").count(), 0);
});
