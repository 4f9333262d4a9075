// The games for one device.

import assert from "node:assert/strict";
import { button, enter, field, press, see, tap, type } from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { drawnResults, errorBeside, isConnected, listedResults } from "./support/sights.js";

const test = siteTests();
const LONGEST_WAY = "DDDUDDUUDDDDDDDDUDDU";
const NAMES = /^참여할 사람/;

async function lay(page, label, text) {
	await field(page, label).fill(text);
	await press(page, "사다리 만들기");
}

test(
	"the bridge is crossed at the second attempt, through reloads and with no server",
	async (site) => {
		const page = await site.open("/");
		await press(page, "다리 건너기");
		await type(page, "다리의 길이", "2");
		assert.match(await errorBeside(page, "다리의 길이"), /3부터 20/);
		await type(page, "다리의 길이", "3");
		const step = async (side, outcome) => {
			await press(page, side);
			await see(page, outcome);
		};
		const finger = await button(page, "▼ 아래").boundingBox();
		await step("▼ 아래", "떨어졌습니다");
		assert.ok((await button(page, "그만하기").boundingBox()).y >= finger.y + finger.height);
		await page.reload();
		await step("다시 도전", "어느 쪽일까요?");
		await step("▲ 위", "3칸 중 1칸");
		await page.reload();
		await see(page, "3칸 중 1칸");
		await site.server.kill();
		await step("▼ 아래", "3칸 중 2칸");
		await step("▼ 아래", "총 2번");
		assert.equal((await page.locator(".map td").allTextContents()).join(), "O,,,,O,O");
	},
	{ flags: ["--bridge", "UDD"] },
);

test(
	"the longest bridge is the server's own, also under --strict, and can be given up",
	async (site) => {
		const page = await site.open("/#bridge");
		await type(page, "다리의 길이", "20");
		const steps = [...LONGEST_WAY.slice(0, -1), "D"].map((it) => (it === "U" ? "▲ 위" : "▼ 아래"));
		for (const step of steps) await button(page, step).press("Enter");
		await press(page, "그만하기");
		await see(page, "건너지 못했습니다");
		const marks = await page.locator(".map td").allTextContents();
		assert.equal(marks.join(""), `${"O".repeat(19)}X`);
		await field(page, "다리의 길이").waitFor();
	},
	{ flags: ["--strict", "--bridge", LONGEST_WAY] },
);

test("a solo ladder outlasts a lost connection, and is played again with the same names", async (site) => {
	const link = await site.link();
	const page = await site.open("/", { link });
	await press(page, "사다리");
	await field(page, NAMES).fill("a,b,c");
	await lay(page, "실행 결과", "x,y");
	assert.match(await errorBeside(page, "실행 결과"), /3명/);
	await lay(page, "실행 결과", "x,y,z");
	await tap(page, "y");
	const first = await listedResults(page, 1);
	assert.deepEqual(Object.values(first), ["y"]);

	link.cut();
	await see(page, "다시 연결하는 중");
	link.mend();
	await isConnected(page);
	assert.deepEqual(await listedResults(page, 1), first);
	await press(page, "모두 공개");
	assert.deepEqual(await listedResults(page, 3), await drawnResults(page));

	await press(page, "한 번 더");
	await page.locator(".trail").first().waitFor({ state: "detached" });
	assert.deepEqual(await page.locator(".names button").allTextContents(), ["a", "b", "c"]);
});

test(
	"a bare shape is drawn under --strict, and a room is still there afterwards",
	async (site) => {
		const page = await site.open("/");
		await press(page, "모양만");
		await lay(page, NAMES, "d,e");
		await see(page, "한 번 더");
		assert.deepEqual(await page.locator(".board button").allTextContents(), ["d", "e"]);
		await press(page, "나가기");
		await enter(page, "pobi");
	},
	{ flags: ["--strict"] },
);

test("a reload keeps a solo ladder, and Back returns to the first screen", async (site) => {
	const page = await site.open("/");
	await press(page, "사다리");
	await field(page, NAMES).fill("철수,철수");
	await lay(page, "실행 결과", "x,y");
	assert.match(await errorBeside(page, NAMES), /같은 이름이 두 번/);
	await lay(page, NAMES, "Michael,영희");
	await tap(page, "영희");
	const before = await listedResults(page, 1);

	await page.reload();
	assert.deepEqual(await listedResults(page, 1), before);
	assert.equal(await field(page, NAMES).inputValue(), "Michael,영희");
	await page.goBack();
	await enter(page, "pobi");
});

test("names and rewards may stand on several lines", async (site) => {
	const page = await site.open("/#ladder");
	await field(page, NAMES).fill("Priya\nTom, Sora,\n철수 영희\n남궁 민수\n");
	await lay(page, "실행 결과", "커피,\n꽝*\n");
	await see(page, "한 번 더");
	const names = await page.locator(".names button").allTextContents();
	assert.deepEqual(names, ["Priya", "Tom", "Sora", "철수", "영희", "남궁 민수"]);
});
