// A saved room is its owner's, on any day and any device.

import assert from "node:assert/strict";
import {
	answerDialog,
	button,
	choosePerson,
	dropAndReturn,
	enter,
	flip,
	leave,
	openOwnName,
	pasteNames,
	pasted,
	press,
	see,
	type,
	unfold,
	waitForPlayers,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { errorBeside, ownResult } from "./support/sights.js";

const test = siteTests();
const KEY = "주인 코드나 방장 키";

/** With a second member from the same address, the server knows the owner only by the code. */
async function ownedRoom(site, options) {
	const owner = await site.member("pobi", options);
	const guest = await site.member("honux");
	await unfold(owner, "방 설정");
	await press(owner, "지금 있는 사람 모두 명단에 넣기");
	const code = await owner.locator(".question .room-code").filter({ hasText: /./ }).textContent();
	return { owner, guest, code };
}

test("an owner whose code was lost on the way is asked to keep it, until they have", async (site) => {
	const link = await site.link();
	const owner = await site.member("pobi", { link });
	await unfold(owner, "방 설정");
	const dropped = link.cutAt('"type":"owner"');
	await flip(owner, "명단과 당첨자 보관");
	await dropped;
	await dropAndReturn(owner, link);
	await see(owner, "주인 코드를 보관해 주세요");
	await owner.reload();
	await press(owner, "코드 복사");
	const code = await owner.locator(".question .room-code").textContent();
	assert.match(await pasted(owner), new RegExp(`lobby.* ${code}$`));
	await press(owner, "보관했습니다");
	await owner.reload();
	await unfold(owner, "방 설정");
	await unfold(owner, /^주인 코드$/);
	await see(owner, code);
	assert.ok(await button(owner, "보관했습니다").isHidden());
	await answerDialog(owner, true, () => press(owner, "새 코드 받기"));
	await see(owner, "주인 코드를 보관해 주세요");
	assert.notEqual(await owner.locator(".question .room-code").textContent(), code);
});

test("an owner who corrects their name keeps the code", async (site) => {
	const { owner, code } = await ownedRoom(site);
	await openOwnName(owner);
	await type(owner, "내 이름 고치기", "poby");
	await see(owner, "poby");
	await owner.reload();
	await see(owner, "주인 코드를 보관해 주세요");
	await see(owner, code);
});

test("a stand-in sees whose room it is and only what they may do, and the owner takes over", async (site) => {
	const link = await site.link();
	const { owner, guest } = await ownedRoom(site, { link });
	await press(owner, "커피 내기");
	await ownResult(guest);
	await leave(owner);
	await see(guest, "pobi 님의 방에서 임시 방장을");
	await pasteNames(guest, "Ann\npobi", 2, 1);
	await press(guest, "커피 내기");
	await see(guest, "추첨 #2");
	for (const title of ["방 설정", "지난 추첨", "당첨자 명단"]) await unfold(guest, title);
	await choosePerson(guest, "pobi");
	await guest.locator(".history li", { hasText: "#2" }).getByText("무효로 하기").waitFor();
	assert.equal(await button(guest, "무효로 하기").count(), 1);
	for (const label of [
		"잠그기",
		"리허설 끝내기",
		"비우기",
		"내보내기",
		"제외",
		"변경",
		"코드 복사",
	]) {
		assert.equal(await button(guest, label).count(), 0, label);
	}

	await press(guest, "비밀 추첨");
	await type(guest, "또는 역할 나눠 주기", "마피아, 시민*");
	await button(guest, "이 휴대폰 돌려 보기").waitFor();
	await answerDialog(guest, true, () => press(guest, "결과 공개하기"));
	await press(guest, "모두 공개");

	await enter(owner, "pobi");
	await see(owner, "내가 주인인 방입니다");
	await dropAndReturn(owner, link);
	await press(owner, "방장 맡기");
	await button(owner, "잠그기").waitFor();
	await guest.locator(".stand-in").waitFor({ state: "hidden" });
});

test("the code makes the owner host on another device, inside or through a lock", async (site) => {
	const { owner, guest, code } = await ownedRoom(site);
	await leave(owner);
	const link = await site.link();
	const tablet = await site.member("pobi", { link });
	await openOwnName(tablet);
	await unfold(tablet, "주인 코드나 방장 키가 있다면");
	await dropAndReturn(tablet, link);
	await type(tablet, KEY, code);
	await unfold(tablet, "방 설정");
	await press(tablet, "잠그기");
	await see(guest, "잠김");
	await leave(tablet);

	const laptop = await site.open("/");
	await type(laptop, "이름", "pobi");
	await unfold(laptop, "주인 코드나 방장 키가 있다면");
	await type(laptop, KEY, "abcd2345");
	await errorBeside(laptop, KEY);
	await type(laptop, KEY, code);
	await unfold(laptop, "방 설정");
	await button(laptop, "잠그기").waitFor();
	await leave(laptop);

	await enter(owner, "pobi");
	await button(owner, "잠그기").waitFor();
});

test("“keep everyone” and “I play too” both last until the next day", async (site) => {
	const link = await site.link();
	const { owner, guest } = await ownedRoom(site, { link });
	await press(owner, "커피 내기");
	await ownResult(guest);
	const teacher = await site.open("/r/class", { link });
	await enter(teacher, "선생님");
	await pasteNames(teacher, "Ann\nBob", 2);
	await press(teacher, "함께 참가하기");
	await button(teacher, "함께 참가하기").waitFor({ state: "hidden" });
	for (const page of [guest, owner, teacher]) await leave(page);
	await site.server.crashAndStart();

	await enter(owner, "pobi");
	await waitForPlayers(owner, 2);
	await unfold(owner, "당첨자 명단");
	await button(owner, "비우기").waitFor();
	const pupil = await site.open("/r/class");
	await enter(pupil, "Ann");
	await waitForPlayers(pupil, 3);
});
