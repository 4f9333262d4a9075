// Nothing that the hall must read is smaller than 3% of the screen's height, broken or cut off.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { flip, numbered } from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { drawnResults } from "./support/sights.js";
import { SIZES, Wall } from "./support/wall.js";

const test = siteTests();

const GIVEN = ["Christopher", "Alexandria", "Maximilian", "Gwendolyn", "Bartholomew", "Josephine"];
const FAMILY = [
	"Montgomery",
	"Wojciechowski",
	"Featherstone",
	"Ramaswamy",
	"Oyelaran",
	"Lindqvist",
];
const FULL_NAMES = GIVEN.flatMap((given) => FAMILY.map((family) => `${given} ${family}`));
const LONG_REWARDS = [..."가나다라마바사아자차카타"].map(
	(it) => `제주도 왕복 항공권과 특급 호텔 이박 삼일 숙박권 및 조식 포함 ${it}형`,
);
const UNBROKEN_NAMES = [..."가나다라마바사아자차카타"].map(
	(it) => `경영지원본부인사총무팀김민${it}`,
);
const LONGEST = "아주 길고 자세한 설명이 붙은 경품 ".repeat(5).trim();
const LONG_ROOM = "이천이십육년도송년의밤경품추첨행사본회장";

for (const viewport of SIZES) {
	const size = `${viewport.width}x${viewport.height}`;

	test(`${size}: 12 full names with 12 long rewards, on the ladder and on the podium`, async (site) => {
		const names = FULL_NAMES.slice(0, 12);
		const host = await site.hall(names);
		const wall = await Wall.open(site, { viewport });
		await wall.reads(".gathering", names);
		await host.run("/start", `${LONG_REWARDS}`, "");
		await wall.shows("ladder");
		await wall.reads(".names, .legend", [...names, ...LONG_REWARDS]);
		await host.run(names[1]);
		await wall.shows("ladder", "→ 제주도");
		await wall.assertLegible();
		await host.run("all");
		await wall.shows("podium");
		await wall.reads(".podium", [...names, ...LONG_REWARDS]);
	});

	test(`${size}: one long reward leaves the names alone, and a long word stays whole`, async (site) => {
		const names = numbered(12);
		const host = await site.hall(names);
		const wall = await Wall.open(site, { viewport });
		await host.run("/start", `${LONGEST},Headphones,꽝*`, "");
		await wall.shows("poster");
		await wall.assertLegible();
		await wall.shows("ladder", ...names, LONGEST, "Headphones");
		await wall.assertLegible();
		await host.run(LONGEST);
		await wall.shows("ladder", "→ 아주");
		await wall.assertLegible();
		await wall.shows("podium", LONGEST);
		await wall.assertLegible();
	});

	test(`${size}: 34 winners with full names, on the podium, at the side and at the end`, async (site) => {
		const names = FULL_NAMES.slice(0, 34);
		const host = await site.hall(names);
		const wall = await Wall.open(site, { viewport, locale: "en-US" });
		await host.run("/pick 34 Headphones");
		await wall.shows("podium");
		await wall.reads(".podium", names);
		await host.run("/pick 1 Television");
		await wall.shows("podium", "Television");
		await wall.reads(".beside", names);
		await flip(wall.page, "Winners");
		await wall.shows("finale");
		await wall.reads(".evening", [...names, "Headphones", "Television"]);
	});

	test(`${size}: the gaps of an open ladder among 30, and the longest last word`, async (site) => {
		const host = await site.hall(numbered(29));
		const doubter = await site.terminal(FULL_NAMES[1]);
		const wall = await Wall.open(site, { viewport });
		await host.run(`/open ${LONG_REWARDS[0]},사탕*3,꽝*`);
		await wall.shows("ladder");
		const gaps = Array.from({ length: 29 }, (_, gap) => `${gap + 1}`);
		await wall.reads(".gaps", gaps);
		await host.run(`/go ${FULL_NAMES[1]}`);
		await wall.shows("ladder", "한마디를 기다립니다");
		await wall.assertLegible();
		await doubter.run(LONGEST);
		await wall.shows("ladder", LONGEST, "어디로");
		await wall.reads(".legend", [LONG_REWARDS[0], "사탕 ×3"]);
	});

	test(`${size}: all 30 walkers of the longest bridge`, async (site) => {
		const host = await site.hall([]);
		const names = FULL_NAMES.slice(0, 30);
		for (const name of names) await site.terminal(name);
		const wall = await Wall.open(site, { viewport });
		await host.run("/bridge 20");
		await wall.shows("bridge", "님 차례");
		await wall.reads(".bridge .chips", names);
	});

	test(`${size}: a long title and address, and a corner that says what it is and scans at 75%`, async (site) => {
		const host = await site.terminal("사회자", LONG_ROOM);
		const title =
			"제십이회 한마음 가족 송년의 밤 및 우수 사원 시상식과 함께하는 행운의 경품 대잔치";
		await host.run(`/set title ${title}`, `/prizes 사탕,${LONGEST}*3`);
		const wall = await Wall.open(site, { viewport, room: LONG_ROOM, deviceScaleFactor: 0.75 });
		await wall.shows("gathering", title, `/r/${LONG_ROOM}`, `/join ${LONG_ROOM}`);
		await wall.assertLegible();
		await host.run("/next");
		await wall.shows("podium", title, LONGEST, "QR 찍고 들어오세요", `/r/${LONG_ROOM}`);
		await wall.assertLegible();

		const input = await wall.page.screenshot();
		const scanned = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "-"], { input });
		assert.equal(decodeURI(`${scanned}`.trim()).split("/r/")[1], LONG_ROOM);
		await wall.shows("next", LONGEST);
		await wall.assertLegible();
	});
}

for (const names of [UNBROKEN_NAMES.slice(0, 8), UNBROKEN_NAMES, FULL_NAMES.slice(0, 12)]) {
	test(`1024x768: the whole ladder is in view with ${names.length} names like ${names[0]}`, async (site) => {
		const host = await site.hall(names);
		const wall = await Wall.open(site, { viewport: SIZES[1] });
		await host.run("/start", `${LONG_REWARDS.slice(0, names.length)}`, "", names[1]);
		await wall.shows("ladder", names[1], "→ 제주도");
		await wall.assertLegible();
		assert.equal(await wall.page.locator(".partial").count(), 0);
		const [start] = Object.keys(await drawnResults(wall.page));
		assert.ok(start.endsWith(names[1].slice(-3)), start);
	});
}
