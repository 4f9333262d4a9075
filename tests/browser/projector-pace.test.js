// However long a list is and whatever waits behind it, the wall announces every winner.

import assert from "node:assert/strict";
import { flip, numbered } from "./support/actions.js";
import { MOVING, siteTests } from "./support/harness.js";
import { listedResults } from "./support/sights.js";
import { SIZES, Wall, winnersOf } from "./support/wall.js";

const test = siteTests();

const SYLLABLES = [..."민서준지현우영수하윤"];
/** A thousand different names of three syllables. */
const STAFF = [..."김이박최정강조윤장임"].flatMap((family) =>
	SYLLABLES.flatMap((first) => SYLLABLES.map((second) => family + first + second)),
);

async function bigHall(site) {
	const host = await site.hall([]);
	await host.run("/import", ...STAFF, "/end");
	return host;
}

for (const viewport of SIZES) {
	test(`${viewport.width}x${viewport.height}: an evening of 1,000 shows every standing winner`, async (site) => {
		const host = await bigHall(site);
		const wall = await Wall.open(site, { viewport, ...MOVING });
		await host.run("/prizes 상품권*200,머그컵*120,이어폰*3,TV", "/next");
		await wall.shows("next", "머그컵");
		// These come faster than the wall can tell them.
		await host.run("/next");
		const [gone] = (await winnersOf(host, "/next", "이어폰")).split(", ");
		await host.run(`/redraw ${gone}`, "/next");
		await wall.shows("finale");

		const wins = (await wall.serverWins()).filter(({ forfeited }) => !forfeited);
		assert.equal(wins.length, 324);
		const unseenIn = async (scene) => {
			const seen = await wall.namesSeen(scene);
			return wins.filter(({ name, reward }) => seen.get(name) !== reward).map(({ name }) => name);
		};
		assert.deepEqual(await unseenIn("podium"), []);
		await wall.until(async () => {
			await wall.assertLegible();
			await wall.pass(5000);
			return (await unseenIn("finale")).length === 0;
		});
		assert.notEqual((await wall.namesSeen("finale")).get(gone), "이어폰");
	});
}

test("pages turn faster for a draw that waits, and a list under the switch holds none up", async (site) => {
	const host = await bigHall(site);
	const wall = await Wall.open(site);
	await host.run("/prizes 상품권*200,머그컵*200,TV", "/next");
	await wall.shows("podium", "상품권");
	const [shown] = await wall.page.locator(".podium .place").allTextContents();
	const pages = Math.ceil(200 / /–(\d+)/.exec(shown)[1]);
	await host.run("/next");
	const waited = await wall.timeUntil("poster", "머그컵");
	assert.ok(pages > 2 && waited <= 6000 * pages, `${waited} ms for ${pages} pages`);

	await wall.shows("podium", "머그컵");
	await flip(wall.page, "당첨자 명단");
	await wall.shows("winners", "다음 경품 · TV");
	await host.run("/next");
	assert.ok((await wall.timeUntil("poster", "TV")) <= 3000);
});

test("the winners in mid-reveal are the server's, and the wall goes back to the draw", async (site) => {
	const host = await site.hall(numbered(12));
	const wall = await Wall.open(site);
	await host.run("/pick 1 사탕", "/start", "1등,2등*2,꽝*", "", "2등", "/winners");
	await wall.shows("finale", "2등");
	const wins = (await wall.serverWins()).map(({ name, reward }) => `${name} ${reward}`);
	const listed = await wall.page
		.locator(".evening dd > *")
		.evaluateAll((all) =>
			all.map((it) => `${it.textContent} ${it.parentNode.previousSibling.textContent}`),
		);
	assert.equal(wins.length, 3);
	assert.deepEqual(listed.sort(), wins.sort());
	await wall.shows("podium", "2등");
});

test("the winners in mid-evening keep the next prize and the code, and give way to it", async (site) => {
	const host = await site.hall(numbered(12));
	const wall = await Wall.open(site);
	await host.run("/prizes 사탕,자전거", "/next", "/winners");
	await wall.shows("winners", "사탕", "다음 경품 · 자전거", "QR 찍고 들어오세요");
	await wall.shows("next", "자전거", "QR 찍고 들어오세요");
});

test("in a crowd each winner has a headline, and the best prize has the last", async (site) => {
	const host = await site.hall(numbered(150));
	const wall = await Wall.open(site, MOVING);
	await host.run("/draw 자전거,사탕*2,꽝*");
	await wall.shows("podium");
	const results = Object.entries(await listedResults(wall.page, 3, ".podium"));
	const headlines = (await wall.record()).map(({ headline }) => headline).filter(Boolean);
	const told = headlines.filter((text) => text.includes("→"));
	assert.deepEqual(told.toSorted(), results.map((result) => result.join(" → ")).sort());
	assert.match(headlines.at(-1), /→ 자전거/);
});
