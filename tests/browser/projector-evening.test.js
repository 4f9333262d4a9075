// The shape of an evening on the projector, and what it tells between draws.

import assert from "node:assert/strict";
import { numbered } from "./support/actions.js";
import { MOVING, siteTests } from "./support/harness.js";
import { listedResults } from "./support/sights.js";
import { Wall, winnersOf } from "./support/wall.js";

const test = siteTests();

/** Lets two people walk, and gives them in their order. */
async function startBridge(host, walkers) {
	host.send("/bridge 3");
	const [, first] = await host.readUntil(/^(.+) 님의 차례입니다/);
	return [first, Object.keys(walkers).find((name) => name !== first)];
}

const twoWalkers = async (site) => ({
	pobi: await site.terminal("pobi"),
	honux: await site.terminal("honux"),
});

test("a prize list leads from the title through each prize to all the winners", async (site) => {
	const host = await site.hall(numbered(12));
	const wall = await Wall.open(site, MOVING);
	await host.run("/set title 송년의 밤", "/prizes 머그컵*2,자전거");
	await wall.shows("gathering", "송년의 밤", "다음 경품 · 머그컵 ×2");

	const mugs = (await winnersOf(host, "/next", "머그컵")).split(", ");
	await wall.shows("poster", "머그컵", "12명 중 2명");
	assert.doesNotMatch(await wall.text(), /학생|자전거|0명/);
	await wall.shows("podium", "머그컵", ...mugs, "다음 경품 · 자전거");
	await wall.shows("next", "자전거", "1명", ...mugs);

	const rider = await winnersOf(host, "/next", "자전거");
	await wall.shows("podium", "자전거", rider, "2명은 이번에 쉽니다");
	await wall.shows("finale", "오늘의 당첨자");
	const expected = { [rider]: "자전거", [mugs[0]]: "머그컵", [mugs[1]]: "머그컵" };
	assert.deepEqual(await listedResults(wall.page, 3, ".evening"), expected);
	assert.ok(await wall.page.locator("img.qr").isHidden());
	const scenes = (await wall.record()).map(({ scene }) => scene).filter(Boolean);
	const prize = ["poster", "ladder", "podium"];
	assert.deepEqual(
		scenes.filter((scene, at) => scene !== scenes[at - 1]),
		["gathering", ...prize, "next", ...prize, "finale"],
	);
});

test("a redraw says who forfeited, and each prize keeps one box in its place", async (site) => {
	const host = await site.hall(numbered(12));
	await host.run("/set repeat no");
	const gone = await winnersOf(host, "/pick 1 머그컵", "머그컵");
	const kept = await winnersOf(host, "/pick 1 머그컵", "머그컵");
	const rider = await winnersOf(host, "/pick 1 자전거", "자전거");
	const wall = await Wall.open(site);
	await wall.shows("podium", rider);
	const heir = await winnersOf(host, `/redraw ${gone}`, "머그컵");
	await wall.shows("poster", "다시 추첨", "머그컵", `${gone} 님의 당첨이 취소되었습니다`);
	await wall.shows("podium", heir, `${gone} 님 대신 당첨`);

	await host.run("/winners");
	await wall.shows("finale");
	assert.deepEqual(await wall.page.locator(".evening dt").allTextContents(), ["자전거", "머그컵"]);
	assert.deepEqual(await wall.page.locator(".evening dd > *").allTextContents(), [
		rider,
		kept,
		heir,
	]);
});

test("a void draw is told, and is gone from the winners also after a reload", async (site) => {
	const host = await site.hall(numbered(12));
	const wall = await Wall.open(site);
	const rider = await winnersOf(host, "/pick 1 자전거", "자전거");
	const unlucky = await winnersOf(host, "/pick 1 사탕", "사탕");
	await wall.shows("podium", "사탕");
	await host.run("/undo");
	await wall.shows("poster", "추첨 #2", "무효", `취소된 당첨: ${unlucky}`);
	await wall.shows("winners", rider);
	await wall.page.reload();
	await wall.shows("winners", rider);
	assert.doesNotMatch(await wall.text(), /사탕/);
});

test("after a cancelled round it shows the evening so far", async (site) => {
	const host = await site.hall(numbered(4));
	const wall = await Wall.open(site);
	await host.run("/teams 2", "/start", "/cancel");
	await wall.shows("poster", "추첨이 취소되었습니다");
	await wall.shows("podium", "1팀", "2팀");
	const winner = await winnersOf(host, "/pick 1 사탕", "사탕");
	await host.run("/start", "/cancel");
	await wall.shows("winners", "사탕", winner, "QR 찍고 들어오세요");
});

test(
	"after a stop that outlasted the seats it shows the evening so far",
	async (site) => {
		const host = await site.hall(numbered(4));
		await host.run("/set repeat no");
		const winner = await winnersOf(host, "/pick 1 사탕", "사탕");
		await site.server.crashAndStart();
		const wall = await Wall.open(site);
		await wall.shows("winners", "사탕", winner, "QR 찍고 들어오세요");
	},
	{ env: { SADARI_SEAT_SECONDS: "0" } },
);

test("a wall that stays open keeps the winners of an unsaved room through a restart", async (site) => {
	const wall = await Wall.open(site, { link: await site.link() });
	await (await site.hall(["Ann"])).run("/pick 1 사탕");
	await wall.shows("podium", "Ann");
	await site.server.crashAndStart();
	await wall.shows("winners", "사탕", "Ann");

	const host = await site.hall(["Bob"]);
	await host.run("/pick 1 자전거", "/winners");
	await wall.shows("finale");
	assert.deepEqual(await listedResults(wall.page, 2, ".evening"), { Ann: "사탕", Bob: "자전거" });
	await host.run("/undo 1");
	await wall.shows("winners", "Bob");
	assert.doesNotMatch(await wall.text(), /사탕/);
});

test("teams stay long enough to be read, though an order follows at once", async (site) => {
	const host = await site.hall(numbered(30));
	const wall = await Wall.open(site);
	await host.run("/teams 7", "/order");
	await wall.shows("poster", "순서 정하기");
	const record = await wall.record();
	const podium = record.findIndex(({ scene }) => scene === "podium");
	assert.ok(record[podium + 1].at - record[podium].at >= 10_000, JSON.stringify(record));
});

test(
	"a bridge that cuts into a draw, and a draw that cuts into its end, are all told",
	async (site) => {
		const host = await site.hall([]);
		const walkers = await twoWalkers(site);
		const wall = await Wall.open(site, MOVING);
		const winner = await winnersOf(host, "/pick 1 자전거", "자전거");
		await wall.until(() => wall.page.locator(".runner").count());
		const [first] = await startBridge(host, walkers);
		await wall.shows("podium", "자전거", winner);
		await wall.shows("bridge", first, "님 차례");
		const record = await wall.record();
		const start = record.find(({ scene }) => scene === "ladder");
		assert.ok(record.at(-1).at - start.at < 10_000, JSON.stringify(record));

		await walkers[first].run("U", "U", "U");
		await host.run("/pick 1 사탕");
		await wall.shows("bridge", "성공!");
		await wall.pass(2000);
		await wall.shows("bridge", "성공!");
		await wall.shows("podium", "사탕");
	},
	{ flags: ["--bridge", "UUU"] },
);

test(
	"the bridge shows its clock, and keeps a fall through a reload",
	async (site) => {
		const host = await site.hall([]);
		const walkers = await twoWalkers(site);
		const wall = await Wall.open(site);
		const [first, second] = await startBridge(host, walkers);
		await walkers[first].run("U", "D");
		await wall.page.reload();
		await wall.shows("bridge", `${first} 님이 떨어졌습니다!`, second, "초");
		assert.equal((await wall.page.locator(".map td").allTextContents()).join(), "O,,,,X,");
	},
	{ flags: ["--bridge", "UUU"] },
);

test("a gift exchange counts its envelopes, and is revealed from giver to receiver", async (site) => {
	const host = await site.hall(["Ann", "Ben", "Cho"]);
	const guest = await site.terminal("Dan");
	const wall = await Wall.open(site);
	await host.run("/secret santa");
	await wall.shows("envelopes", "봉투 4개 도착");
	await guest.run("/envelope");
	await wall.shows("envelopes", "봉투 4개 중 1개 열림");
	await wall.page.reload();
	await wall.shows("envelopes", "봉투 4개 중 1개 열림");

	await host.run("/kick Cho", "/reveal", "all");
	await wall.shows("poster", "3명 참가");
	await wall.shows("podium", "중간에 빠진 사람: Cho");
	const givers = await wall.page.locator(".podium dt").allTextContents();
	const receivers = await wall.page.locator(".podium dd").allTextContents();
	assert.deepEqual([...givers].sort(), ["Ann", "Ben", "Dan"]);
	assert.deepEqual(receivers, [...givers.slice(1), givers[0]]);
	host.send("/receipt");
	const { names, results } = JSON.parse((await host.readUntil(/^\{.*/))[0]);
	const drawn = (giver) => results[names.indexOf(giver)];
	const skipping = (name) => (name === "Cho" ? drawn(name) : name);
	assert.deepEqual(receivers, givers.map(drawn).map(skipping));
});

test("the count of envelopes outlasts a reload in a room with a prize list", async (site) => {
	const host = await site.hall(["Ann", "Ben", "Cho"]);
	const guest = await site.terminal("Dan");
	await host.run("/prizes 사탕,자전거", "/next", "/secret santa");
	await guest.run("/envelope");
	const wall = await Wall.open(site);
	await wall.shows("envelopes", "중 1개 열림", "다음 경품 · 자전거");
	await host.run("/winners");
	await wall.shows("next", "자전거", "중 1개 열림");
});

test("undoing a redraw says who has the prize back, and a reset ends the congratulations", async (site) => {
	const host = await site.hall(numbered(12));
	const wall = await Wall.open(site);
	const first = await winnersOf(host, "/pick 1 사탕", "사탕");
	await host.run(`/redraw ${first}`, "/undo");
	await wall.shows("poster", "무효", `경품은 처음 당첨된 ${first} 님에게 돌아갑니다`);
	await wall.assertLegible();

	await host.run("/pick 1 자전거");
	await wall.shows("podium", "자전거");
	await host.run("/reset");
	await wall.shows("gathering");
	await wall.page.reload();
	await wall.serverWins();
	await wall.pass(2000);
	assert.match(await wall.text(), /^gathering/);
});
