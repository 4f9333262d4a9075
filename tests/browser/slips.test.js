// A slip of the finger is not final.

import assert from "node:assert/strict";
import {
	REWARDS,
	answerDialog,
	button,
	choosePerson,
	doubleTap,
	draw,
	enter,
	field,
	flip,
	openOwnName,
	pasteNames,
	press,
	say,
	see,
	tap,
	type,
	unfold,
	waitForPlayers,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import {
	errorBeside,
	isConnected,
	listedResults,
	ownResult,
	recordLines,
} from "./support/sights.js";

const test = siteTests();
const ROLES = "또는 역할 나눠 주기";
const HOST_KEY = { flags: ["--host-key", "sesame"] };

test("a double tap is one action, whatever has moved under the finger", async (site) => {
	const host = await (await site.device()).newPage();
	const lines = recordLines(host);
	await host.goto("/");
	await enter(host, "pobi");
	await pasteNames(host, "Ann\nBob\nCho", 3);
	await host.evaluate(() => {
		window.clicks = 0;
		document.addEventListener(
			"click",
			(it) => (window.clicks += Number(it.target.closest("button, summary, a") !== null)),
		);
	});
	const once = async (label, settled) => {
		const before = await host.evaluate(() => window.clicks);
		await doubleTap(button(host, label), settled);
		assert.equal(await host.evaluate(() => window.clicks), before + 1, label);
	};

	await choosePerson(host, "Cho");
	await once("내보내기", () => button(host, "Cho").waitFor({ state: "detached" }));
	await once("커피 내기", () => ownResult(host));
	await draw(host, "빵, 우유, 사탕", "하나씩 공개");
	await once("내 결과 공개", () => host.locator(".trail").first().waitFor());
	await once("모두 공개", () => button(host, "바로 추첨").waitFor());
	await press(host, "다리 건너기");
	await once("시작", () => button(host, "▲ 위").waitFor());
	await press(host, "게임 끝내기");
	await see(host, "건너지 못했습니다");

	const acts = lines.filter((line) => /^(\/kick|\/draw|\/start|\/answer (query|move))/.test(line));
	assert.deepEqual(acts, [
		'/kick "Cho"',
		"/draw 커피,꽝*",
		"/start",
		"/answer query pobi",
		"/answer query all",
	]);
});

test("a tap on one blank reveals that one path", async (site) => {
	const host = await site.member("pobi");
	await pasteNames(host, "Ann\nBob\nCho", 3);
	await press(host, "하나씩 공개");
	await tap(host, "꽝");
	assert.deepEqual(Object.values(await listedResults(host, 1)), ["꽝"]);
	assert.equal(await host.locator(".trail").count(), 1);
});

test("the wrong number of rewards gives only the error, and the last result stays", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.member("honux");
	await press(host, "커피 내기");
	const before = await listedResults(guest, 2);
	await draw(host, "빵, 우유, 사탕", "하나씩 공개");
	assert.match(await errorBeside(host, REWARDS), /2명인데 항목은 3개/);
	await say(host, "잠깐만요");
	await see(guest, "pobi 잠깐만요");
	for (const page of [host, guest]) assert.deepEqual(await listedResults(page, 2), before);
});

test("handing over in mid-reveal asks first", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.member("honux");
	await press(host, "하나씩 공개");
	await button(host, "모두 공개").waitFor();
	await choosePerson(host, "honux");
	assert.match(
		await answerDialog(host, false, () => press(host, "방장 넘기기")),
		/모두 공개됩니다/,
	);
	await say(host, "아직입니다");
	await see(guest, "pobi 아직입니다");
	assert.equal(await guest.locator(".trail").count(), 0);

	await answerDialog(host, true, () => press(host, "방장 넘기기"));
	await listedResults(guest, 2);
	await button(guest, "커피 내기").waitFor();
});

test(
	"three wrong host keys give the true reason and keep the seat, and the right one takes over",
	async (site) => {
		const first = await site.terminal("pobi");
		const page = await site.member("honux");
		await openOwnName(page);
		await unfold(page, "방장 키가 있다면");
		for (const why of ["맞지 않습니다", "맞지 않습니다", "세 번 틀렸습니다"]) {
			await type(page, "주인 코드나 방장 키", "wrong");
			await errorBeside(page, "주인 코드나 방장 키", why);
		}
		await page.locator(".log .gap").waitFor();
		await isConnected(page);
		await type(page, "주인 코드나 방장 키", "sesame");
		const [news] = await first.readUntil(/^honux 님이 (방장|퇴장)/);
		assert.equal(news, "honux 님이 방장");
		await press(page, "커피 내기");
		await listedResults(page, 2);
		assert.doesNotMatch(await page.locator(".log").textContent(), /\/pick/);
	},
	HOST_KEY,
);

test(
	"the host key opens a locked room",
	async (site) => {
		await (await site.terminal("pobi")).run("/lock");
		const page = await site.open("/");
		await type(page, "이름", "honux");
		assert.match(await errorBeside(page, "이름"), /잠긴 방입니다/);
		await unfold(page, "방장 키가 있다면");
		await type(page, "주인 코드나 방장 키", "wrong");
		assert.match(await errorBeside(page, "주인 코드나 방장 키"), /맞지 않습니다/);
		await type(page, "주인 코드나 방장 키", "sesame");
		await button(page, "커피 내기").waitFor();
	},
	HOST_KEY,
);

test("a team count of 1.5 and a draw with no players get words for the page", async (site) => {
	const host = await site.member("pobi");
	await site.terminal("crong").then((it) => it.run("/watch"));
	await press(host, "팀");
	await type(host, "팀 수", "1.5");
	assert.match(await errorBeside(host, "팀 수"), /^1부터 \d 사이의 정수를 입력해 주세요.$/);
	assert.equal(await field(host, "팀 수").inputValue(), "1.5");

	await flip(host, "나도 참가");
	await waitForPlayers(host, 0);
	await press(host, "커피");
	await press(host, "커피 내기");
	assert.match(await host.locator(".toast:not(:empty)").textContent(), /^참가자가 없습니다[^/]+$/);
});

test("a wrong count of roles gets the page's own words and button, and a command is never dealt", async (site) => {
	const host = await site.member("pobi");
	await pasteNames(host, "Ann\nBob\nCho", 3);
	await press(host, "비밀 추첨");
	await type(host, ROLES, "/secret 마피아 2");
	await errorBeside(host, ROLES, "빗금");
	await type(host, ROLES, "마피아 2, 시민*");
	await errorBeside(host, ROLES, "마피아");
	await type(host, ROLES, "마피아*2");
	await errorBeside(host, ROLES, "4명");
	await press(host, "남는 자리 채우기: 시민");
	await press(host, "나눠 주기");
	await see(host, "마피아 ×2, 시민 ×2");

	await press(host, "마니또 뽑기");
	await host.locator(".toast", { hasText: "#1" }).waitFor();
});
