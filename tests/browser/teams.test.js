// Teams by size or name, new, or kept apart.

import assert from "node:assert/strict";
import {
	button,
	dropAndReturn,
	field,
	flip,
	pasteNames,
	press,
	see,
	type,
	unfold,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { errorBeside, listedResults } from "./support/sights.js";

const test = siteTests();
const NAMES = [..."ABCDEFGHI"];
const APART = /^떼어 놓을/;

/** Each pair of teammates in the draw of that number. */
async function pairsOf(host, number) {
	await host.locator(".draw-number", { hasText: `#${number}` }).waitFor();
	const teams = await listedResults(host, NAMES.length);
	return NAMES.flatMap((a) =>
		NAMES.filter((b) => a < b && teams[a] === teams[b]).map((b) => a + b),
	);
}

test("teams are made by size and by name, with new teammates and two kept apart, and are checked", async (site) => {
	const link = await site.link();
	const host = await site.member("선생님", { link });
	await pasteNames(host, NAMES.join("\n"), NAMES.length);
	await press(host, "진행만 하기");
	await press(host, "팀");
	await unfold(host, "떼어 놓기");
	await type(host, APART, "A, Zed");
	assert.match(await errorBeside(host, APART), /Zed/);
	await type(host, APART, "A, B");
	await see(host, "A · B");

	await press(host, "인원으로");
	await type(host, "한 팀의 인원", "3");
	const first = await pairsOf(host, 1);
	await dropAndReturn(host, link);
	await flip(host, "전에 같은 팀이던 사람 피하기");
	await press(host, "이름으로");
	await type(host, "팀 이름", "해, 달, 별");
	const second = await pairsOf(host, 2);
	assert.deepEqual(new Set(Object.values(await listedResults(host, 9))), new Set("해달별"));
	assert.equal(new Set(["AB", ...first, ...second]).size, 1 + 9 + 9);
	await see(host, "모두 갈라졌습니다");

	await unfold(host, "공정한가요?");
	await see(host, "#2 · 이 브라우저에서 다시 계산한 결과와 같습니다.");
});

test("the forms start as they were last used, and one pair stops being kept apart", async (site) => {
	const link = await site.link();
	const host = await site.member("선생님", { link });
	await pasteNames(host, NAMES.join("\n"), NAMES.length);
	await press(host, "팀");
	await unfold(host, "떼어 놓기");
	for (const pair of ["A, B", "C, D"]) {
		await type(host, APART, pair);
		await see(host, pair.replace(",", " ·"));
	}
	await press(host, "떼어 놓기 풀기: A · B");
	await see(host, "떼어 놓기 (1)");
	await flip(host, "전에 같은 팀이던 사람 피하기");
	await press(host, "인원으로");
	await type(host, "한 팀의 인원", "3");
	await see(host, "추첨 #1");
	await press(host, "비밀 추첨");
	await type(host, "또는 역할 나눠 주기", "마피아*2, 시민*");
	await button(host, "내 봉투 열기").waitFor();

	await site.server.crashAndStart();
	await host.reload();
	await press(host, "팀");
	assert.equal(await field(host, "한 팀의 인원").inputValue(), "3");
	await host.getByRole("switch", { name: "전에 같은 팀이던 사람 피하기", checked: true }).waitFor();
	await unfold(host, "떼어 놓기 (1)");
	await see(host, "C · D");
	await press(host, "비밀 추첨");
	assert.match(await field(host, "또는 역할 나눠 주기").inputValue(), /^마피아\*2, ?시민\*$/);
});
