import assert from "node:assert/strict";
import {
	NAMES_BOX,
	REWARDS,
	enter,
	errorBeside,
	field,
	listedResults,
	pasteNames,
	press,
	see,
	type,
	waitForPlayers,
} from "./actions.js";
import { PROJECTOR, siteTests } from "./harness.js";

const test = siteTests();

test("markup in names, rewards and chat is shown as text", async (site) => {
	const markup = "<img src=x onerror=f()>";
	const host = await site.member("<b>");
	const projector = await site.open("/r/lobby/screen", PROJECTOR);
	await field(host, REWARDS).fill(markup);
	await press(host, "바로 추첨");
	for (const page of [host, projector]) {
		assert.deepEqual(await listedResults(page, 1), { "<b>": markup });
		assert.deepEqual(await page.locator(".board button").allTextContents(), ["<b>", markup]);
	}

	const guest = await site.terminal("crong");
	guest.send(markup);
	await host.getByRole("log").getByText(`crong ${markup}`).waitFor();
	for (const page of [host, projector]) assert.equal(await page.locator("[onerror]").count(), 0);
});

test("a refusal stands beside its field, which keeps what was typed", async (site) => {
	const page = await site.open("/");
	const refuse = async (label, text, why) => {
		await type(page, label, text);
		assert.match(await errorBeside(page, label), why);
		assert.equal(await field(page, label).inputValue(), text);
	};
	await refuse("이름", "너무너무긴이름", /최대 5글자/);
	await refuse("이름", "\u200b/quit", /빗금/);
	await enter(page, "pobi");
	await refuse("뽑을 인원", "7", /1부터 1 사이/);
	await refuse("메시지", "가".repeat(501), /너무 깁니다/);
	await refuse(REWARDS, '"커피', /닫히지 않았습니다/);
	await refuse(REWARDS, "커피, 빵", /1명인데 결과는 2개/);
	await refuse(REWARDS, "/quit", /빗금/);
	await press(page, "추첨 취소");
	await see(page, "추첨이 취소되었습니다.");
});

test("the refused lines of a pasted column stay in the box", async (site) => {
	const host = await site.member("pobi");
	await pasteNames(host, "철수\n/quit\n\u200b\npobi\n영희");
	assert.match(await errorBeside(host, NAMES_BOX), /^\/quit: .+\npobi: 이미 있는 이름/);
	assert.equal(await field(host, NAMES_BOX).inputValue(), "/quit\npobi");
	await waitForPlayers(host, 3);
});

test("chat that looks like a command is only chat", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.terminal("crong");
	await type(host, "메시지", "/quit 하지 마세요");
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
