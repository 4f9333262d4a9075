// What the wall makes of a redo, a prize for some groups, and a ring that someone has left.

import assert from "node:assert/strict";
import { siteTests } from "./support/harness.js";
import { Wall } from "./support/wall.js";

const test = siteTests();

test("the wall says who can win the next prize, and that a draw stands again", async (site) => {
	const host = await site.hall([]);
	await host.run("/import", "이름\t부서", "Ann\t영업", "Bob\t개발", "/end");
	await host.run("/import prizes", "경품\t수량\t대상", "컵\t1\t개발", "TV\t1\t영업", "/end");
	const wall = await Wall.open(site);
	await host.run("/next");
	await wall.shows("next", "TV", "영업");
	await host.run("/undo");
	await wall.shows("poster", "추첨 #1", "무효");
	await host.run("/redo");
	await wall.shows("poster", "추첨 #1", "다시", "Bob");
	await wall.shows("next", "TV", "Bob");
});

test("the wall shows a ring as it was given", async (site) => {
	const host = await site.hall(["Ann", "Bob", "Cho", "Dan"]);
	const wall = await Wall.open(site);
	await host.run("/secret santa", "/kick Dan", "/reveal all");
	await wall.shows("podium", "Ann", "Bob", "Cho");
	const [givers, receivers] = await Promise.all(
		["dt", "dd"].map((it) => wall.page.locator(`.podium ${it}`).allTextContents()),
	);
	for (const names of [givers, receivers]) assert.deepEqual(names.sort(), ["Ann", "Bob", "Cho"]);
});
