// Secret draws and their envelopes.

import assert from "node:assert/strict";
import {
	answerDialog,
	button,
	choosePerson,
	click,
	dropAndReturn,
	enter,
	field,
	pasteNames,
	pasted,
	press,
	readEnvelope,
	see,
	type,
	unfold,
	wake,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { headline, isConnected, listedResults } from "./support/sights.js";

const test = siteTests();
const CODE = "초대 코드나 봉투 코드";
const END_PASSING = "방장용: 돌려 보기 끝내기";
const isClosed = (page) => page.locator(".envelope strong").waitFor({ state: "detached" });

test("a gift exchange stays secret while one phone goes round, and is then revealed and checked", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	const guest = await site.member("honux");
	await pasteNames(host, "Ann\nBob", 2);
	await press(host, "함께 참가하기");
	await press(host, "비밀 추첨");
	await press(host, "마니또 뽑기");

	const receivers = {
		honux: (await readEnvelope(guest)).reward,
		pobi: (await readEnvelope(host)).reward,
	};
	await press(host, "내 봉투 열기");
	await press(host, "이 휴대폰 돌려 보기");
	await isClosed(host);
	await press(host, "자리에 없음, 다음 사람");
	const codes = {};
	for (const name of ["Bob", "Ann"]) {
		await see(host, `${name} 님에게 건네주세요`);
		assert.ok(await button(host, "내 봉투 열기").isHidden());
		const { reward, code } = await readEnvelope(host, `${name} 본인입니다. 봉투 열기`);
		[receivers[name], codes[name]] = [reward, code];
		await guest.locator(".log", { hasText: `${name} 님의 봉투를` }).waitFor();
		assert.ok(!(await host.evaluate(() => JSON.stringify(localStorage))).includes(code));
		await dropAndReturn(host, link);
		await host.reload();
	}
	await see(host, "모두 확인했습니다");
	assert.deepEqual(await host.locator("button:visible").allTextContents(), [END_PASSING]);
	await unfold(host, "내 코드로 다시 보기");
	await field(host, "이름").selectOption("Bob");
	await type(host, "봉투 코드", codes.Bob);
	assert.equal(await host.locator(".envelope strong").textContent(), receivers.Bob);
	await press(host, "봉투 닫기");
	await answerDialog(host, true, () => press(host, END_PASSING));

	await answerDialog(host, true, () => press(host, "결과 공개하기"));
	await press(host, "모두 공개");
	for (const page of [guest, host]) {
		await page.locator(".gifts li").nth(3).waitFor();
		const gifts = await page.locator(".gifts li").allTextContents();
		assert.deepEqual(
			Object.fromEntries(gifts.map((gift) => gift.match(/(.+) → (.+) 님에게 선물/).slice(1))),
			receivers,
		);
		assert.ok(await page.locator(".room .secret").isHidden());
		await unfold(page, "지난 추첨");
		assert.deepEqual(
			(await page.locator(".history .past").textContent()).split("\n").sort(),
			gifts.sort(),
		);
		await unfold(page, "공정한가요?");
	}
	await see(guest, "#1 · 이 브라우저에서 다시 계산한 결과와 같습니다.");
	// The host's page has been reloaded since the draw was sealed.
	await see(host, "#1 · 추첨 확인서의 계산은 맞지만");
});

test("the page keeps an envelope's code, another browser needs it, and a lost one is replaced", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.member("honux");
	await press(host, "비밀 추첨");
	await type(host, "또는 역할 나눠 주기", "마피아, 시민*");
	const first = await readEnvelope(guest);
	await answerDialog(guest, true, () => press(guest, "나가기"));
	await enter(guest, "honux");
	assert.deepEqual(await readEnvelope(guest), first);
	await press(guest, "내 봉투 열기");
	await see(guest, first.code);
	await wake(guest);
	await isClosed(guest);
	await isConnected(guest);
	await answerDialog(guest, true, () => press(guest, "나가기"));

	const elsewhere = await site.member("honux");
	await press(elsewhere, "내 봉투 열기");
	await type(elsewhere, CODE, first.code);
	assert.equal(await elsewhere.locator(".envelope strong").textContent(), first.reward);

	await unfold(host, "2명 중 1명이");
	await click(button(host.locator(".room .secret"), "honux"));
	await answerDialog(host, true, () => press(host, "다시 봉하기"));
	await field(elsewhere, "이름").waitFor();
	await unfold(host, "초대하기 (1)");
	await press(host, "링크 복사");
	await guest.goto((await pasted(host)).split("\n")[1]);
	await press(guest, "입장");
	await press(guest, "내 봉투 열기");
	await see(guest, "pobi 님이 다시 봉했습니다");
	assert.notEqual(await guest.locator(".envelope code").textContent(), first.code);
});

test("an envelope whose answer was lost opens again for the same seat", async (site) => {
	const host = await site.hall([]);
	const link = await site.link();
	const guest = await site.member("honux", { link });
	await host.run("/secret 마피아");
	const dropped = link.cutAt('"openings"');
	await press(guest, "내 봉투 열기");
	await dropped;
	await dropAndReturn(guest, link);
	await press(guest, "내 봉투 열기");
	assert.equal(await guest.locator(".envelope strong").textContent(), "마피아");
	await see(guest, "이 브라우저에는 봉투 코드가 없습니다.");
});

test("when someone leaves a gift exchange, the others look again, and the reveal says what changed", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.member("honux");
	await pasteNames(host, "Ann\nBob\nCho", 3);
	await press(host, "진행만 하기");
	await press(host, "비밀 추첨");
	await press(host, "마니또 뽑기");
	const { reward: leaver } = await readEnvelope(guest);
	await choosePerson(host, leaver);
	assert.match(
		await answerDialog(host, false, () => press(host, "내보내기")),
		/비밀 추첨이 진행 중/,
	);
	await unfold(host, "4명 중 1명이");
	await press(host.locator(".room .secret"), leaver);
	await answerDialog(host, true, () => press(host, "마니또에서 빼기"));
	await see(guest, "봉투를 다시 열어 보세요");
	const { reward: receiver } = await readEnvelope(guest);
	assert.notEqual(receiver, leaver);

	await answerDialog(host, true, () => press(host, "결과 공개하기"));
	await see(guest, `그 뒤에 빠진 사람: ${leaver}`);
	await press(host, "모두 공개");
	await headline(guest, `honux 님이 선물할 사람 ${receiver}`);
	await press(guest, "결과 복사");
	await unfold(guest, "지난 추첨");
	for (const text of [await pasted(guest), await guest.locator(".history .past").textContent()]) {
		assert.ok(text.includes(`honux → ${receiver} 님에게 선물`) && !text.includes(leaver), text);
	}
	const drawn = await guest.locator(".rewards button").allTextContents();
	assert.deepEqual(drawn.sort(), ["Ann", "Bob", "Cho", "honux"]);
	await unfold(guest, "공정한가요?");
	await see(guest, "다시 계산한 결과와 같습니다.");
});

test("dealt roles are checked after their reveal, and a void secret leaves no envelope", async (site) => {
	const host = await site.hall(["Ann*2"]);
	const guest = await site.member("honux");
	await host.run("/secret 마피아,시민");
	const { reward } = await readEnvelope(guest);
	await host.run("/pick 1", "/reveal", "all");
	await see(guest, "추첨 #1");
	assert.equal((await listedResults(guest, 2)).honux, reward);
	await unfold(guest, "공정한가요?");
	await see(guest, "#1 · 이 브라우저에서 다시 계산한 결과와 같습니다.");

	await host.run("/secret 마피아,시민");
	await guest.reload();
	await button(guest, "내 봉투 열기").waitFor();
	assert.ok(await guest.locator(".stage").first().isHidden());
	const [envelope, earlier] = [".secret:visible", ".own-results"].map((it) => guest.locator(it));
	await earlier.waitFor();
	assert.ok((await envelope.boundingBox()).y < (await earlier.boundingBox()).y);
	await host.run("/undo");
	await guest.locator(".room .secret").waitFor({ state: "hidden" });
	await guest.locator(".waiting", { hasText: "추첨 #3의 결과를 무효로" }).waitFor();
});

test("an envelope whose answer is lost on its way round the table still reaches its player", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	await pasteNames(host, "Ann\nBob", 2);
	await press(host, "비밀 추첨");
	await type(host, "또는 역할 나눠 주기", "시민*");
	await press(host, "이 휴대폰 돌려 보기");
	const dropped = link.cutAt('"openings"');
	await press(host, "Ann 본인입니다. 봉투 열기");
	await dropped;
	await dropAndReturn(host, link);
	assert.equal((await readEnvelope(host, "Ann 본인입니다. 봉투 열기")).reward, "시민");
	await see(host, "Bob 님에게 건네주세요");
});
