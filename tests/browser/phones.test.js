// What the page costs a phone, and what older ones need.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { enter, field, press, see, waitForPlayers } from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { ownResult } from "./support/sights.js";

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
	const old = await (await site.device()).newPage();
	await old.addInitScript(() => delete window.ResizeObserver);
	await old.goto("/");
	await see(old, "This browser is too old");
	assert.match(site.problems.splice(0).join(), /ResizeObserver/);
	await see(await site.open("/r/lobby/screen", { javaScriptEnabled: false }), "너무 오래되었거나");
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

test("the language switch keeps the seat and the result, and is remembered", async (site) => {
	const host = await site.hall([]);
	const guest = await site.open("/");
	await enter(guest, "honux");
	await host.run("/pick 1 사탕");
	await press(guest, "English");
	await see(guest, "Your result, honux");
	assert.equal(await ownResult(guest), "사탕");
	await guest.goto("/r/other");
	await see(guest, "Room: other");
});
