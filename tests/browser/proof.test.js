// The page's own check of a draw.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { dropAndReturn, enter, see, type, unfold } from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { headline, ownResult } from "./support/sights.js";

const test = siteTests();
const here = (path) => join(import.meta.dirname, path);
const vectors = async (name) => JSON.parse(await readFile(here(`../fixtures/${name}`), "utf8"));
const verdicts = (page) =>
	page.locator(".findings li").evaluateAll((all) => all.map((it) => it.className));

/** Gives an empty page that has the exports of method.js and receipts.js as `window.method`. */
async function pageWithMethod(site) {
	const { outputFiles } = await build({
		stdin: {
			contents: 'export * from "./proof/method.js"; export * from "./state/receipts.js";',
			resolveDir: here("../../src/web/page"),
		},
		nodePaths: [here("node_modules")],
		globalName: "method",
		bundle: true,
		write: false,
	});
	const page = await (await site.device()).newPage();
	await page.addScriptTag({ content: outputFiles[0].text });
	return page;
}

test("the method gives the results and the terms of the vectors", async (site) => {
	const page = await pageWithMethod(site);
	const run = (name, receipt) =>
		page.evaluate(([call, it]) => window.method[call](it), [name, receipt]);

	for (const { results, ...receipt } of await vectors("tickets.json")) {
		assert.deepEqual(await run("resultsOf", { ...receipt, format: 1 }), results);
	}
	for (const { secret, players, rewards, rungs, word, terms, results } of await vectors(
		"terms.json",
	)) {
		const [names, tickets, groups] = [0, 1, 2].map((part) => players.map((it) => it[part]));
		const receipt = {
			...{ format: 2, secret, names, tickets, groups, rewards, blanks: ["꽝"] },
			commitment: createHash("sha256").update(secret).digest("hex"),
			placed: rungs.map(([name, gap]) => ({ name, gap })),
			word: { text: word },
		};
		assert.equal(await run("termsOf", receipt), terms);
		assert.deepEqual(await run("resultsOf", receipt), results);
	}
	for (const { about, terms, cost, results, ...receipt } of await vectors("seatings.json")) {
		assert.equal(await run("termsOf", receipt), terms, about);
		assert.deepEqual(await run("resultsOf", receipt), cost < 1e9 ? results : [], about);
	}

	const mended = await vectors("receipt-format-4.json");
	assert.equal(await run("termsOf", mended), mended.terms);
	assert.deepEqual(await run("resultsOf", mended), mended.results);
	assert.deepEqual(await run("resultsOf", { ...mended, format: 3 }), []);
	const unmended = await vectors("receipt-format-3-ring.json");
	assert.deepEqual(await run("resultsOf", { ...unmended, format: 4 }), []);
});

test("a giver takes over the receiver of whoever was removed", async (site) => {
	const page = await pageWithMethod(site);
	for (const [removed, given] of [
		["", "ac bd ce da eb"],
		["ce", "ab bd da"],
		["ec", "ab bd da"],
		["ccx", "ae bd da eb"],
		["bcde", ""],
		["abcde", ""],
	]) {
		const receipt = { kind: "ring", names: [..."abcde"], removed: [...removed] };
		const gifts = await page.evaluate(
			(it) => [...window.method.asGiven(it, [..."cdeab"])],
			receipt,
		);
		assert.equal(gifts.map((gift) => gift.join("")).join(" "), given, removed);
	}
});

test(
	"the card checks a ring that had to be mended",
	async (site) => {
		const department = (letter, length) => Array.from({ length }, (_, at) => `${letter}${at + 1}`);
		const departments = [department("a", 20), department("b", 10), department("c", 9)];
		const host = await site.hall(departments.flat());
		const guest = await site.member("honux");
		departments[2].push("honux");
		await host.run(
			...departments.map((names) => `/apart ${names}`),
			"/secret santa",
			"/reveal all",
		);
		host.send("/receipt");
		await host.readUntil(/"format":4/);
		await unfold(guest, "공정한가요?");
		await see(guest, "#1 · 이 브라우저에서 다시 계산한 결과와 같습니다.");
	},
	{ flags: ["--seed", "1"] },
);

test("the card finds out a receipt with a removal that the page did not see", async (site) => {
	const host = await site.hall(["Ann", "Bob", "Cho"]);
	const guest = await (await site.device()).newPage();
	await guest.routeWebSocket(/\/ws/, (socket) =>
		socket.connectToServer().onMessage((message) => {
			const event = JSON.parse(message);
			if (event.type === "receipt") event.receipt.removed = ["Bob"];
			socket.send(JSON.stringify(event));
		}),
	);
	await guest.goto("/");
	await enter(guest, "honux");
	await host.run("/secret santa", "/reveal all");
	await unfold(guest, "공정한가요?");
	await see(guest, "본 것과 다릅니다. 확인서를 저장하고");
	assert.deepEqual(await verdicts(guest), ["holds", "holds", "fails"]);
});

test("the card checks a draw that the page saw, and admits when it came too late", async (site) => {
	const host = await site.hall(["Ann*3", "Bob"]);
	const guest = await site.member("honux");
	await unfold(guest, "공정한가요?");
	await host.run("/pick 1");
	await see(guest, "#1 · 이 브라우저에서 다시 계산한 결과와 같습니다.");
	assert.deepEqual(await verdicts(guest), ["holds", "holds", "holds"]);
	await see(guest, "이 페이지도 같은 서버에서 받은 것이라");

	await guest.reload();
	await ownResult(guest);
	await unfold(guest, "공정한가요?");
	await see(guest, "추첨 전부터 지켜보지 못해");
	assert.deepEqual(await verdicts(guest), ["missed", "missed", "holds"]);
});

for (const [lie, about, change, expected] of [
	["another seal", "welcome", { commitment: "0".repeat(64) }, ["fails", "holds", "holds"]],
	["other terms", "terms", { terms: "0".repeat(64) }, ["holds", "fails", "holds"]],
	[
		"another result",
		"results",
		{ results: [{ name: "honux", reward: "자동차" }] },
		["holds", "holds", "fails"],
	],
]) {
	test(`the card finds out a server that showed ${lie}`, async (site) => {
		const host = await site.hall(["Ann*3"]);
		const guest = await (await site.device()).newPage();
		await guest.routeWebSocket(/\/ws/, (socket) =>
			socket.connectToServer().onMessage((message) => {
				const event = JSON.parse(message);
				socket.send(JSON.stringify(event.type === about ? { ...event, ...change } : event));
			}),
		);
		await guest.goto("/");
		await enter(guest, "honux");
		await host.run("/pick 1");
		await unfold(guest, "공정한가요?");
		await see(guest, "본 것과 다릅니다. 확인서를 저장하고");
		assert.deepEqual(await verdicts(guest), expected);
	});
}

test("a lost connection changes no verdict on a draw that the page saw", async (site) => {
	const host = await site.hall(["Ann*3"]);
	const link = await site.link();
	const guest = await site.member("honux", { link });
	await host.run("/open 커피,꽝", "/go honux");
	await type(guest, /^아무 말이나/, "첫눈");
	await headline(guest, "어디로 이어질까요?");
	await dropAndReturn(guest, link, () => host.run("all"));
	await ownResult(guest);
	await dropAndReturn(guest, link);
	await unfold(guest, "공정한가요?");
	await see(guest, "#1 · 이 브라우저에서 다시 계산한 결과와 같습니다.");
	assert.deepEqual(await verdicts(guest), ["holds", "holds", "holds", "holds"]);
});
