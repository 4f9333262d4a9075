// After a lost connection or a restart, the page tells what really happened.

import assert from "node:assert/strict";
import { button, dropAndReturn, field, flip, press, say, see, unfold } from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { headline, isConnected, ownResult } from "./support/sights.js";

const test = siteTests();

test("a draw or a message whose answer was lost is not offered again", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	const guest = await site.terminal("crong");
	await see(host, "2명 중 2명 참가");
	link.cutAt('"round"');
	await press(host, "커피 내기");
	await see(host, "응답을 받기 전에 연결이 끊겼습니다");
	await guest.readUntil(/추첨 #1 끝/);
	link.mend();
	await ownResult(host);
	await see(host, "추첨 #1");

	await isConnected(host);
	link.freeze();
	await say(host, "잘 마실게요");
	link.cut();
	await see(host, "pobi 잘 마실게요 (전달 확인 안 됨)");
	assert.equal(await field(host, "메시지").inputValue(), "");
	assert.equal(await host.getByText("보내지 못했습니다").count(), 0);
});

test("a restart is told with what it lost, until it is dismissed", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	await press(host, "커피 내기");
	await ownResult(host);
	await unfold(host, "방 설정");
	await press(host, "잠그기");
	await press(host, "함께 줄 긋기");
	await button(host, "추첨 취소").waitFor();
	await site.server.kill();
	await see(host, "다시 연결하는 중");
	await site.server.start();

	const told = /다시 시작되어.*기록이 없습니다.*당첨자 명단이 비워져.*잠금이 풀렸/s;
	await see(host, told);
	await host.reload();
	await see(host, told);
	await press(host, "확인");
	await host.locator(".restart").waitFor({ state: "hidden" });
});

const goldResults = (page) => page.locator(".headline .own:visible").count();

test(
	"a reconnection after a bridge or a cancelled round shows that, and not the draw before it",
	async (site) => {
		const host = await site.hall([]);
		const link = await site.link();
		const guest = await site.member("honux", { link });
		await host.run("/pick 1 사탕", "/watch honux", "/play 사회자", "/bridge 3", "U", "U", "U");
		await dropAndReturn(guest, link);
		await headline(guest, "사회자 님 성공!");
		assert.equal(await goldResults(guest), 0);
		await see(guest, "#1 사탕");

		await dropAndReturn(guest, link, () => host.run("/open 커피", "/cancel"));
		await see(guest, "추첨이 취소되었습니다.");
		assert.equal(await goldResults(guest), 0);
	},
	{ flags: ["--bridge", "UUU"] },
);

test("a saved room's restart in mid-round is told, and no older result takes the stage", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	await unfold(host, "방 설정");
	await flip(host, "명단과 당첨자 보관");
	await press(host, "커피 내기");
	await ownResult(host);
	await press(host, "함께 줄 긋기");
	await button(host, "추첨 취소").waitFor();
	await site.server.kill();
	await see(host, "다시 연결하는 중");
	await site.server.start();

	await see(host, /다시 입장했습니다.\s진행 중이던 판은 취소되었습니다.$/);
	await see(host, "#1 커피");
	assert.equal(await goldResults(host), 0);
});

test("a browser that never opens its WebSocket is told what else to try", async (site) => {
	const page = await (await site.device()).newPage();
	await page.addInitScript(() => {
		window.WebSocket = class {
			static OPEN = 1;
			close() {}
		};
	});
	await page.goto("/");
	await see(page, /이 브라우저가 연결하지 못합니다. 다른 브라우저나 .*\.local:\d+\/r\/lobby$/);
});

const interruptions = {
	"during its reveal": async (host, guest, link) => {
		await host.run("/start", "자전거", "");
		await guest.locator(".ladder").waitFor();
		link.cut();
	},
	"after it ended unseen": async (host, guest, link) => {
		await host.run("/open 자전거");
		await guest.locator(".stage:visible").waitFor();
		link.cut();
		await host.run("/go", "all");
	},
};

for (const [when, interrupt] of Object.entries(interruptions)) {
	for (const save of ["yes", "no"]) {
		test(`a draw stands through a restart ${when}, with save ${save}`, async (site) => {
			const link = await site.link();
			const host = await site.hall([]);
			const guest = await site.member("honux", { link });
			await host.run(`/set save ${save}`);
			await interrupt(host, guest, link);
			await site.server.crashAndStart();
			await site.terminal("사회자");
			link.mend();

			await see(guest, "다시 입장했습니다");
			if (save === "yes") assert.equal(await ownResult(guest), "자전거");
			else await see(guest, /#1의 결과는 그대로 유효.*honux 님의 결과: 자전거/s);
			assert.doesNotMatch(await guest.locator(".room").innerText(), /취소되었|기록이 없/);
		});
	}
}

test("a round that a stop cancelled is told as cancelled", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	await press(host, "함께 줄 긋기");
	await button(host, "추첨 취소").waitFor();
	await site.server.stop();
	await site.server.start();
	await see(host, /다시 입장했습니다.\s진행 중이던 판은 취소되었습니다.$/);
});

const MINUTE_MS = 60_000;
const shiftClock = (page, minutes) => page.clock.setSystemTime(Date.now() + minutes * MINUTE_MS);

const hindrances = {
	"its clock was put back": (page) => shiftClock(page, -5),
	"its requests over HTTP fail": (page) => page.route("**/invitation", (route) => route.abort()),
};

for (const [hindrance, hinder] of Object.entries(hindrances)) {
	test(`a phone rejoins after a restart though ${hindrance}`, async (site) => {
		const link = await site.link();
		const host = await site.member("pobi", { link });
		await site.server.kill();
		await see(host, "다시 연결하는 중");
		await hinder(host);
		await site.server.start();
		await see(host, "다시 입장했습니다");
	});
}

test("a phone rejoins though it read the old server's last message after the restart", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	link.hold();
	const guest = await site.terminal("crong");
	await guest.run("안녕하세요");
	await site.server.crashAndStart();
	// The phone slept for a minute.
	await host.route("**/invitation", (route) => route.fulfill({ json: { uptime_ms: MINUTE_MS } }));
	link.release();
	await see(host, "다시 입장했습니다");
});

test("a phone whose clock was put forward does not take its removal for a restart", async (site) => {
	const link = await site.link();
	const host = await site.hall([]);
	const guest = await site.member("honux", { link });
	link.cut();
	await guest.locator(".banner:not(:empty)").waitFor();
	await host.run("/kick honux");
	await shiftClock(guest, 5);
	link.mend();
	await see(guest, "자리를 오래 비웠거나 방장이 내보냈습니다");
});

test("someone who was removed from a saved room is not put back by a restart", async (site) => {
	const link = await site.link();
	const host = await site.hall([]);
	const guest = await site.member("honux", { link });
	link.cut();
	await host.run("/set save yes", "/kick honux");
	await site.server.crashAndStart();
	link.mend();
	await see(guest, "서버가 다시 시작되었습니다. 다시 입장해 주세요.");
	assert.equal(await field(guest, "이름").inputValue(), "honux");
});

test("the draw on the stage is told after a restart, and a second one keeps that", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	await press(host, "커피 내기");
	await ownResult(host);
	const told = /#1의 결과는 그대로 유효.*pobi 님의 결과: 커피/s;
	await site.server.crashAndStart();
	await see(host, told);

	await unfold(host, "방 설정");
	await press(host, "잠그기");
	await see(host, "잠김");
	await site.server.crashAndStart();
	await see(host, "잠금이 풀렸");
	await see(host, told);
});

test("a draw made since a restart is shown in place of the round that it cancelled", async (site) => {
	const link = await site.link();
	const host = await site.hall([]);
	const guest = await site.member("honux", { link });
	await host.run("/set save yes", "/open 커피");
	link.cut();
	await site.server.stop();
	await site.server.start();
	await (await site.terminal("사회자")).run("/pick 자전거");
	link.mend();
	await see(guest, "다시 입장했습니다");
	await headline(guest, "자전거");
	assert.equal(await ownResult(guest), "자전거");
	assert.equal(await guest.getByText("추첨이 취소되었습니다.").count(), 0);
});
