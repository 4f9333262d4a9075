// An envelope reaches a player who is away, and goes home with them.

import assert from "node:assert/strict";
import {
	button,
	downloaded,
	dropAndReturn,
	field,
	flip,
	leave,
	pasteNames,
	pasted,
	press,
	readEnvelope,
	see,
	unfold,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";

const test = siteTests();

async function giftExchange(site, options) {
	const host = await site.member("pobi", options);
	await pasteNames(host, "김 가람\nBob\nCho", 3);
	await press(host, "진행만 하기");
	await press(host, "비밀 추첨");
	await press(host, "마니또 뽑기");
	await unfold(host, "초대하기 (3)");
	return host;
}

const entryOf = (host, name) => host.locator(".invitations li", { hasText: name });
const linkIn = (text) => text.split("\n").at(-1);

test("an invitation opens one envelope, is not used up by a preview, and can be taken home", async (site) => {
	const host = await giftExchange(site);
	await press(entryOf(host, "김 가람"), "링크 복사");
	const invitation = new URL(linkIn(await pasted(host)));
	const preview = await site.open(invitation.href);
	await see(preview, "김 가람 님의 봉투가 기다리고 있습니다");

	const link = await site.link();
	const guest = await site.open(invitation.pathname + invitation.hash, { link });
	await press(guest, "입장");
	await button(guest, "내 봉투 열기").waitFor();
	await dropAndReturn(guest, link);
	await press(guest, "내 봉투 열기");
	const receiver = await guest.locator(".envelope strong").textContent();
	const code = await guest.locator(".envelope code").textContent();
	assert.equal(new URL(guest.url()).hash, "");
	await see(host, "초대하기 (2)");

	assert.match(await downloaded(guest, "사진으로 저장"), /^.PNG/);
	await see(guest, "저장되지 않았다면 복사");
	link.cut();
	await press(guest, "복사");
	const note = await pasted(guest);
	for (const part of ["[lobby]", `선물할 사람\n${receiver}\n`, code, "다른 날"]) {
		assert.ok(note.includes(part), `${part} in ${note}`);
	}
	await dropAndReturn(guest, link);
	await leave(guest);

	await press(preview, "입장");
	await press(preview, "내 봉투 열기");
	await field(preview, "초대 코드나 봉투 코드").waitFor();
	await leave(preview);
	const nextWeek = await site.open(linkIn(note));
	await press(nextWeek, "입장");
	assert.deepEqual(await readEnvelope(nextWeek), { reward: receiver, code });
});

test("an invitation's QR code puts its code into no address", async (site) => {
	const link = await site.link();
	const host = await giftExchange(site, { link });
	const requests = [];
	host.on("request", (request) => requests.push(request));
	link.cut();
	await press(entryOf(host, "Bob"), "QR");
	await see(host, "보내지 못했습니다");
	await dropAndReturn(host, link);
	await press(entryOf(host, "Bob"), "QR");
	await host.getByAltText("Bob 님 봉투의 QR 코드").waitFor();
	await press(entryOf(host, "Bob"), "링크 복사");
	const fragment = new URL(linkIn(await pasted(host))).hash.slice(1);
	assert.equal(requests.findLast((it) => it.method() === "POST").postData(), fragment);
	const code = new URLSearchParams(fragment).get("code");
	assert.ok(requests.every((it) => !it.url().includes(code)));
});

test("a name alone opens an envelope only where the owner has said so", async (site) => {
	const host = await giftExchange(site);
	const guest = await site.member("Bob");
	await press(guest, "내 봉투 열기");
	await guest.locator(".secret .error", { hasText: "pobi" }).waitFor();
	await flip(host, "초대 없이 이름만으로 봉투 열기");
	await host.getByRole("switch", { name: /이름만으로/, checked: true }).waitFor();
	assert.match((await readEnvelope(guest)).reward, /^(김 가람|Cho)$/);
});
