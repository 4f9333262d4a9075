// A list is previewed with its whole reading, which the host can correct.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
	NAMES_BOX,
	button,
	chooseFile,
	field,
	numbered,
	pasteNames,
	press,
	see,
	unfold,
	waitForPlayers,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { errorBeside, previewed } from "./support/sights.js";

const test = siteTests();

async function hostAtList(site, options) {
	const host = await site.member("선생님", options);
	await unfold(host, "명단 추가");
	return host;
}

test("names as people type them give those people", async (site) => {
	const host = await hostAtList(site);
	for (const [typed, names] of [
		["철수 영희 민수", ["철수", "영희", "민수"]],
		["1..30", numbered(30).map((name) => name.replace("학생", ""))],
		["철수, 영희\n민수, 지수", ["철수", "영희", "민수", "지수"]],
	]) {
		await field(host, NAMES_BOX).fill(typed);
		await button(host, `${names.length}명 추가`).waitFor();
		assert.deepEqual(await previewed(host), names);
	}
	await press(host, "4명 추가");
	await waitForPlayers(host, 5);
});

test("the preview says whose group and tickets a second list replaces", async (site) => {
	const host = await hostAtList(site);
	await pasteNames(host, "이름\t부서\t응모권\n김민수\t영업\t3\n이나래\t영업\t1", 2);
	await unfold(host, "명단 추가");
	await field(host, NAMES_BOX).fill("이름\t부서\t응모권\n김민수\t개발\t1\n박다온\t개발\t1");
	await see(host, "김민수: 영업 · 응모권 3장 → 개발");
	await see(host, "명단에 그대로 남습니다: 이나래");
});

test("the heading and the columns can be chosen, and two can be joined", async (site) => {
	const host = await hostAtList(site);
	await field(host, NAMES_BOX).fill("이름\t앞\t뒤\nA1\tAnn\tLee\nB2\tBob\tKim");
	await button(host, "2명 추가").waitFor();
	await unfold(host, "다르게 읽기");
	await field(host, "이름 열").selectOption("2");
	await host.getByRole("cell", { name: "Ann", exact: true }).waitFor();
	await field(host, "뒤에 붙일 열").selectOption("3");
	await host.getByRole("cell", { name: "Ann Lee" }).waitFor();
	await field(host, "머리글 행").selectOption("0");
	await button(host, "3명 추가").waitFor();
	assert.deepEqual((await previewed(host)).slice(1), ["Ann Lee", "Bob Kim"]);
});

test("a file's encoding can be chosen", async (site) => {
	const host = await hostAtList(site);
	// "name" and then 张三 and 李四 in GBK, which are too few to tell from Korean.
	const buffer = Buffer.from(["6e616d65", "d5c5c8fd", "c0eecbc4"].join("0a"), "hex");
	await chooseFile(host, { name: "a.csv", mimeType: "text/csv", buffer });
	await button(host, "2명 추가").waitFor();
	await unfold(host, "다르게 읽기");
	await field(host, "인코딩").selectOption("EUC-KR");
	await host.getByRole("cell", { name: "蠟힛" }).waitFor();
	await field(host, "인코딩").selectOption("GBK");
	await host.getByRole("cell", { name: "张三" }).waitFor();
});

test("a file that was edited after it was chosen must be chosen again", async (site) => {
	const folder = await mkdtemp(join(tmpdir(), "sadari-"));
	const file = join(folder, "반.csv");
	try {
		const host = await hostAtList(site);
		await writeFile(file, "이름\n김가람\n");
		await chooseFile(host, file);
		await button(host, "1명 추가").waitFor();
		await writeFile(file, "이름\n김가람\n이나래\n");
		await press(host, "1명 추가");
		assert.match(await errorBeside(host, NAMES_BOX), /다시 골라 주세요/);
		await chooseFile(host, file, "반.csv");
		await press(host, "2명 추가");
		await waitForPlayers(host, 3);
	} finally {
		await rm(folder, { recursive: true });
	}
});

test("a preview that a lost connection held up appears when it is back", async (site) => {
	const link = await site.link();
	const host = await hostAtList(site, { link });
	link.cut();
	await field(host, NAMES_BOX).fill("김가람\n이나래");
	await errorBeside(host, NAMES_BOX, "보내지 못했습니다");
	link.mend();
	await press(host, "2명 추가");
	await waitForPlayers(host, 3);
});

test("a workbook's other sheets are named, and one can be chosen", async (site) => {
	const host = await hostAtList(site);
	await chooseFile(host, join(import.meta.dirname, "support/two-classes.ods"));
	await host.locator(".hint", { hasText: "2반" }).waitFor();
	assert.deepEqual(await previewed(host), ["김가람", "이나래"]);
	await field(host, "시트").selectOption("2반");
	await press(host, "3명 추가");
	await waitForPlayers(host, 4);
});
