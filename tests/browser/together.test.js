// Playing together: the open ladder, the last word and the bridge.

import assert from "node:assert/strict";
import { button, field, press, see, tap, tapInTurn, type, unfold } from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { drawnResults, headline, listedResults, ownResult } from "./support/sights.js";

const test = siteTests();
const rewards = (page) => page.locator(".rewards button").allTextContents();
const placedRungs = (page, path) =>
	page.locator(`.placed[d="${path}"]`).waitFor({ state: "attached" });

test("everyone lays a rung, one has the last word, and rewards stay covered until reached", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.member("honux");
	const terminal = await site.terminal("crong");
	const projector = await site.projector();
	const pages = [host, guest, projector];
	await press(host, "함께 줄 긋기");
	await headline(projector, "커피, 꽝 ×2");
	await press(guest, "honux, crong 사이에 가로줄 놓기");
	for (const page of pages) await placedRungs(page, "M1 1h1");
	assert.ok(await button(guest, "pobi, honux 사이에 가로줄 놓기").isDisabled());
	await terminal.run("1");
	await guest.reload();
	for (const page of pages) await placedRungs(page, "M1 1h1M0 2h1");

	await field(host, "마지막 한마디").selectOption("honux");
	await press(host, "사다리 완성하기");
	const [, terms] = await terminal.readUntil(/약속 코드: (\w+)/);
	await see(projector, terms);
	await guest.locator(".clock:visible").waitFor();
	await type(guest, /^아무 말이나/, "첫눈 42");
	await see(projector, "honux 님의 한마디: 첫눈 42");
	await headline(projector, "어디로 이어질까요?");
	await placedRungs(projector, "M1 1h1M0 2h1");
	assert.deepEqual(await rewards(projector), ["?", "?", "?"]);

	await tap(host, "crong");
	const [, told] = await terminal.readUntil(/^crong : (.+)/);
	for (const page of pages) {
		await listedResults(page, 1);
		assert.deepEqual(await drawnResults(page), { crong: told });
		assert.deepEqual((await rewards(page)).sort(), ["?", "?", told]);
	}
	await tap(host, "?");
	await listedResults(host, 2);
	await press(host, "모두 공개");
	await ownResult(guest);
	await unfold(guest, "공정한가요?");
	await see(guest, "다시 계산한 결과와 같습니다");
	assert.equal(await guest.locator(".findings .holds").count(), 4);
});

test("the host is asked again when the one with the last word leaves, and can cancel", async (site) => {
	const host = await site.member("pobi");
	const terminal = await site.terminal("crong");
	await press(host, "함께 줄 긋기");
	await field(host, "마지막 한마디").selectOption("crong");
	await press(host, "사다리 완성하기");
	await headline(host, "crong 님의 마지막 한마디를 기다립니다");
	terminal.send("/quit");
	await see(host, "마지막 한마디를 받지 못했습니다.");
	await host.reload();
	await button(host, "사다리 완성하기").waitFor();
	await press(host, "추첨 취소");
	await button(host, "커피 내기").waitFor();
});

test(
	"the bridge passes the turn at a fall, with everyone watching",
	async (site) => {
		const players = { pobi: await site.member("pobi"), honux: await site.member("honux") };
		const projector = await site.projector();
		await press(players.pobi, "다리 건너기");
		await type(players.pobi, "다리의 길이", "3");
		await headline(projector, "님 차례");
		const [first, second] = await projector.locator(".bridge li").allTextContents();
		assert.ok(await button(players[second], "▲ 위").isHidden());

		await press(players[first], "▼ 아래");
		await headline(projector, `${first} 님이 떨어졌습니다! ${second} 님 차례`);
		await press(players[second], "▲ 위");
		await headline(projector, "3칸 중 1칸");
		await players[second].reload();
		await press(players[second], "▼ 아래");
		await headline(players[second], "3칸 중 2칸");
		await press(players[second], "▼ 아래");
		for (const page of [players[first], projector]) {
			await headline(page, `${second} 님 성공! 총 2번`);
			assert.equal((await page.locator(".map td").allTextContents()).join(), "O,,,,O,O");
		}
	},
	{ flags: ["--bridge", "UDD"] },
);

test(
	"steps in quick succession all count, under a clock, and “your turn” ends with the turn",
	async (site) => {
		const host = await site.hall([]);
		const link = await site.link();
		const guest = await site.member("honux", { link });
		await host.run("/bridge 3");
		assert.match(await guest.locator(".clock:visible").textContent(), /^\d+초 남음$/);
		link.hold();
		await tapInTurn(
			["▲ 위", "▲ 위", "▼ 아래"].map((side) => button(guest, side)),
			0.1,
		);
		link.release();
		await headline(guest, "honux 님 성공! 총 1번");
		assert.equal(await guest.locator(".clock:visible").count(), 0);

		await guest.setViewportSize({ width: 360, height: 280 });
		await type(guest, "메시지", "한 판 더");
		await host.run("/bridge 3");
		await button(guest, "내 차례입니다").waitFor();
		await host.run("/cancel");
		await button(guest, "내 차례입니다").waitFor({ state: "hidden" });
	},
	{ flags: ["--bridge", "UUD"] },
);

test("a rung that is tapped too late is not taken for the last word", async (site) => {
	const host = await site.hall(["Ann", "Bob"]);
	const link = await site.link();
	const guest = await site.member("honux", { link });
	await host.run("/open 커피,꽝*");
	await headline(guest, "빈칸을 눌러");
	link.hold();
	await host.run("/go honux");
	await press(guest, "Bob, honux 사이에 가로줄 놓기");
	link.release();
	await type(guest, /^아무 말이나/, "첫눈");
	await see(guest, "honux 님의 한마디: 첫눈");
});

test("a turn that runs out is explained, also on the wall", async (site) => {
	const players = { pobi: await site.member("pobi"), honux: await site.member("honux") };
	const projector = await site.projector();
	await press(players.pobi, "다리 건너기");
	await press(players.pobi, "시작");
	await headline(players.pobi, "차례");
	const [first, second] = await players.pobi.locator(".bridge li").allTextContents();
	await headline(players[second], `${first} 님이 제한 시간을 넘겼습니다. 내 차례입니다`);
	await headline(projector, `${first} 님이 제한 시간을 넘겼습니다.`);
});
