// After a lost connection or a restart, the page tells what really happened.

import assert from "node:assert/strict";
import { button, field, flip, press, say, see, unfold } from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { isConnected, ownResult } from "./support/sights.js";

const test = siteTests();

test("a draw or a message whose answer was lost is not offered again", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	const guest = await site.terminal("crong");
	await see(host, "2명 중 2명 참가");
	link.cutAt('"round"');
	await press(host, "커피 내기");
	await guest.readUntil(/추첨 #1 끝/);
	await see(host, "응답을 받기 전에 연결이 끊겼습니다");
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
	await flip(host, "방 잠그기");
	await press(host, "함께 줄 긋기");
	await button(host, "추첨 취소").waitFor();
	await site.server.kill();
	await see(host, "다시 연결하는 중");
	await site.server.start();

	const told = /다시 시작되어.*판은 취소.*잠금이 풀렸.*당첨자 명단이 비워져/;
	await see(host, told);
	await host.reload();
	await see(host, told);
	await press(host, "확인");
	await host.locator(".restart").waitFor({ state: "hidden" });
});
