// What the page costs a phone, and what older ones need.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { button, enter, field, press, see, waitForPlayers } from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { legible, ownResult } from "./support/sights.js";

const test = siteTests();
const BUNDLE = join(import.meta.dirname, "../../src/web/bundle");

test("a guest's first visit is three files and at most 45 KB, and the second downloads none", async (site) => {
	await site.hall([]);
	const guest = await site.member("honux");
	const downloads = async () => {
		await waitForPlayers(guest, 1);
		return guest.evaluate(() => performance.getEntries().flatMap((it) => it.transferSize ?? []));
	};
	const first = await downloads();
	assert.equal(first.length, 3);
	assert.ok(first.reduce((sum, bytes) => sum + bytes) <= 45_000, `${first}`);

	await guest.goto("/");
	// A browser counts 300 bytes for the headers of an answer, and none for a cached file.
	assert.deepEqual(await downloads(), [300, 0, 0]);
});

test("where the script cannot run, the page says that the browser is too old", async (site) => {
	// The message gives the script some seconds to arrive.
	const skipWait = (page) =>
		page.evaluate(() => document.getAnimations().forEach((it) => it.finish()));
	const old = await (await site.device()).newPage();
	await old.addInitScript(() => delete window.ResizeObserver);
	await old.goto("/");
	await skipWait(old);
	await see(old, "This browser is too old");
	assert.match(site.problems.splice(0).join(), /ResizeObserver/);
	const scriptless = await site.open("/r/lobby/screen", { javaScriptEnabled: false });
	await skipWait(scriptless);
	await see(scriptless, "너무 오래되었거나");
	assert.ok(await (await site.open("/")).locator(".too-old").isHidden());
});

test("the styles use nothing that Chrome 80 or Safari 14.1 would drop", async () => {
	const styles = (await readdir(BUNDLE)).filter((name) => name.endsWith(".css"));
	assert.equal(styles.length, 2);
	for (const name of styles) {
		const tooNew =
			/okl(ch|ab)\(|color-mix\(|:(is|has|where)\(|\dcq[wih]|\ddv[wh]|aspect-ratio|[{;]inset:|&/;
		assert.equal(tooNew.exec(await readFile(join(BUNDLE, name), "utf8"))?.[0], undefined);
	}
});

test("a sent message ends the syllable that was being composed, and keeps the keyboard", async (site) => {
	const host = await site.hall([]);
	const guest = await site.member("honux");
	const message = field(guest, "메시지");
	await message.focus();
	const keyboard = await guest.context().newCDPSession(guest);
	await keyboard.send("Input.imeSetComposition", {
		text: "네",
		selectionStart: 1,
		selectionEnd: 1,
	});
	// iOS ends a composition only when the focus moves.
	await message.evaluate((input) => {
		input.addEventListener("blur", (blur) => (window.focusWentTo = blur.relatedTarget?.tagName));
		input.form.querySelector("button").click();
	});
	await host.readUntil(/<honux> 네$/);
	await see(guest, "honux 네");
	assert.equal(await guest.evaluate(() => window.focusWentTo), "INPUT");
	await guest.keyboard.insertText("좋아요");
	assert.equal(await message.inputValue(), "좋아요");
});

test("the language switch keeps a typed name, the seat and the result, and is remembered", async (site) => {
	const host = await site.hall([]);
	const guest = await site.open("/");
	await field(guest, "이름").fill("honux");
	await press(guest, "English");
	await press(guest, "한국어");
	await press(guest, "입장");
	await waitForPlayers(guest, 1);
	await host.run("/pick 1 사탕");
	await press(guest, "English");
	await see(guest, "Your result, honux");
	assert.equal(await ownResult(guest), "사탕");
	await guest.goto("/r/other");
	await see(guest, "Room: other");
});

test("Enter while a syllable is being composed only ends the syllable", async (site) => {
	const host = await site.hall([]);
	const guest = await site.open("/");
	const keyboard = await guest.context().newCDPSession(guest);
	const typeComposing = async (label, done, syllable) => {
		await field(guest, label).fill(done);
		await keyboard.send("Input.imeSetComposition", {
			text: syllable,
			selectionStart: 1,
			selectionEnd: 1,
		});
		// An input method takes the first Enter, and passes it on once the syllable is whole.
		await keyboard.send("Input.dispatchKeyEvent", {
			type: "rawKeyDown",
			key: "Enter",
			windowsVirtualKeyCode: 229,
		});
		await keyboard.send("Input.insertText", { text: syllable });
		await guest.keyboard.press("Enter");
	};
	await typeComposing("이름", "김가", "람");
	await host.readUntil(/^김가람 님이 입장했습니다/);
	await typeComposing("메시지", "안", "녕");
	await see(guest, "김가람 안녕");
	await typeComposing("메시지", "", "끝");
	for (const text of ["안녕", "끝"]) assert.equal((await host.readUntil(/<김가람> (.*)/))[1], text);
});

test("the keyboard's place stays near a button that has done its work", async (site) => {
	const host = await site.member("pobi");
	for (const name of ["하나씩 공개", "모두 공개"]) {
		await button(host, name).press("Enter");
		await button(host, name).waitFor({ state: "hidden" });
		await host.locator("main:focus, section:focus").waitFor();
	}
});

test("a miss reaches a guest who is typing as a plain note, in their language", async (site) => {
	const host = await site.hall([]);
	const guest = await site.member("honux", {
		locale: "en-US",
		viewport: { width: 360, height: 280 },
	});
	await field(guest, "Message").fill("good luck");
	const colours = [];
	for (const [reward, told] of [
		["꽝", /Your result, honux: miss$/],
		["TV", /Your result, honux: TV$/],
	]) {
		await guest.evaluate(() => scrollTo(0, document.body.scrollHeight));
		await host.run(`/draw ${reward}`);
		colours.push(await button(guest, told).evaluate((it) => getComputedStyle(it).backgroundColor));
	}
	assert.notEqual(colours[0], colours[1]);
});

test("an empty room leads with its QR code, and a room that has drawn with the result", async (site) => {
	const host = await site.member("pobi");
	await host.locator(".first img.qr").waitFor();
	await site.terminal("crong");
	await see(host, "2명 중 2명 참가");
	assert.deepEqual(await legible(host, ".first .row > *, .primary:visible"), [
		"주소 복사",
		"큰 화면 열기",
		"커피 내기",
	]);
	await press(host, "커피 내기");
	await ownResult(host);
	assert.ok(await host.locator("img.qr").isHidden());
});

test("a host whose tools did not arrive is told, and a reload brings them", async (site) => {
	const host = await site.open("/");
	await host.route("**/page/tools-*", (route) => route.abort(), { times: 1 });
	await enter(host, "pobi");
	await press(host, "새로 고침");
	await press(host, "커피 내기");
	assert.equal(await ownResult(host), "커피");
});

test(
	"on the narrowest phone an address breaks only between its parts",
	async (site) => {
		const host = await site.member("pobi", { viewport: { width: 320, height: 568 } });
		await see(host, "192.168.200.208");
		const parts = await host.locator(".address span").allTextContents();
		assert.deepEqual(await legible(host, ".address span"), parts);
	},
	{ env: { SADARI_ADDRESS: "192.168.200.208" } },
);
