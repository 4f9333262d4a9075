import assert from "node:assert/strict";
import {
	drawnResults,
	enter,
	errorBeside,
	field,
	listedResults,
	press,
	see,
	type,
} from "./actions.js";
import { siteTests } from "./harness.js";

const test = siteTests();

test(
	"the bridge is crossed at the second attempt",
	async (site) => {
		const page = await site.open("/");
		await press(page, "다리 건너기");
		await type(page, /다리의 길이/, "2");
		assert.match(await errorBeside(page, /다리의 길이/), /3부터 20/);
		assert.equal(await field(page, /다리의 길이/).inputValue(), "2");
		await type(page, /다리의 길이/, "3");
		const step = async (side, outcome) => {
			await press(page, side);
			await see(page, outcome);
		};
		await step("▼ 아래", "떨어졌습니다");
		await press(page, "다시 도전");
		await step("▲ 위", "3칸 중 1칸");
		await step("▼ 아래", "3칸 중 2칸");
		await step("▼ 아래", "성공! 총 2번");
		assert.deepEqual(await page.locator(".bridge td").allTextContents(), [
			"O",
			"",
			"",
			"",
			"O",
			"O",
		]);
	},
	{ flags: ["--bridge", "UDD"] },
);

test("a solo ladder and a bare shape are drawn, and a room is still there afterwards", async (site) => {
	const page = await site.open("/");
	await press(page, "사다리");
	await type(page, /참여할 사람/, "a,b,c");
	await type(page, /실행 결과/, "x,y,z");
	await type(page, /높이/, "6");
	await press(page, "y");
	assert.deepEqual(Object.values(await listedResults(page, 1)), ["y"]);
	await press(page, "모두 공개");
	assert.deepEqual(await listedResults(page, 3), await drawnResults(page));

	await press(page, "나가기");
	await press(page, "모양만");
	await type(page, /참여할 사람/, "d,e");
	await type(page, /높이/, "4");
	await see(page, "한 번 더");
	assert.deepEqual(await page.locator(".board button").allTextContents(), ["d", "e"]);
	await press(page, "나가기");
	await enter(page, "pobi");
});
