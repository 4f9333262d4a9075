// What people type stays text, and a refusal loses nothing.

import assert from "node:assert/strict";
import {
	REWARDS,
	draw,
	enter,
	field,
	press,
	say,
	see,
	type,
	unfold,
	waitForPlayers,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { errorBeside, listedResults } from "./support/sights.js";

const test = siteTests();

test("markup in names, rewards and chat is shown as text", async (site) => {
	const markup = "<img src=x onerror=f()>";
	const host = await site.member("a<b>");
	const projector = await site.projector();
	await draw(host, markup);
	for (const page of [host, projector]) {
		assert.deepEqual(await listedResults(page, 1), { "a<b>": markup });
		assert.deepEqual(await page.locator(".board button").allTextContents(), ["a<b>", markup]);
	}

	const guest = await site.terminal("crong");
	await unfold(host, "채팅");
	guest.send(markup);
	await host.getByRole("log").getByText(`crong ${markup}`).waitFor();
	for (const page of [host, projector]) assert.equal(await page.locator("[onerror]").count(), 0);
});

test("a refusal stands beside its field, which keeps what was typed", async (site) => {
	const page = await site.open("/");
	const refuse = async (label, text, why, act = () => type(page, label, text)) => {
		await act();
		assert.match(await errorBeside(page, label), why);
		assert.equal(await field(page, label).inputValue(), text);
	};
	const refuseRewards = (text, why) =>
		refuse(REWARDS, text, why, () => draw(page, text, "하나씩 공개"));
	await refuse("이름", "", /이름을 입력/);
	await refuse("이름", "가".repeat(31), /30글자/);
	await refuse("이름", "\u200b/quit", /quit/);
	await enter(page, "pobi");
	await unfold(page, "채팅");
	await refuse("메시지", "가".repeat(501), /너무 깁니다/);
	await refuseRewards('"커피', /닫히지 않았습니다/);
	await refuseRewards("/quit", /빗금/);
	await press(page, "경품");
	await field(page, "뽑을 인원").fill("7");
	await refuse("뽑을 인원", "7", /1부터 1 사이/, () => press(page, "경품 추첨"));
});

test("chat that looks like a command is only chat", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.terminal("crong");
	await say(host, "/quit 하지 마세요");
	await guest.readUntil(/^<pobi> \/quit 하지 마세요/);
	await see(host, "pobi /quit 하지 마세요");
	assert.equal(await field(host, "메시지").inputValue(), "");
});

test(
	"a name typed after the idle limit gets in, and hears of the test seed",
	async (site) => {
		const page = await (await site.device()).newPage();
		const closed = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("close"));
		await page.goto("/");
		await field(page, "이름").fill("pobi");
		await closed;
		await press(page, "입장");
		await see(page, "예측할 수 있습니다");
		await waitForPlayers(page, 1);
	},
	{ flags: ["--seed", "1"], env: { SADARI_IDLE_SECONDS: "3" } },
);
