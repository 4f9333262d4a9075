// A list is previewed with its whole reading, which the host can correct.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
	NAMES_BOX,
	button,
	chooseFile,
	dropAndReturn,
	field,
	flip,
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
		["Ann\nPriya, Tom, Sora\nBob", ["Ann", "Priya", "Tom", "Sora", "Bob"]],
		["Ann, Bob\nCho, Dan\nEve, Fay", ["Ann", "Bob", "Cho", "Dan", "Eve", "Fay"]],
		[
			"철수 영희 민수\n지수 민호\n남궁 민 \n가람",
			["철수", "영희", "민수", "지수", "민호", "남궁 민", "가람"],
		],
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

test("the guess that a line holds several people can be corrected", async (site) => {
	const host = await hostAtList(site);
	await field(host, NAMES_BOX).fill("Ann\nKim, Daniel\nBob");
	await button(host, "4명 추가").waitFor();
	await flip(host, "한 줄에 여러 명");
	await button(host, "3명 추가").waitFor();
	assert.deepEqual(await previewed(host), ["Ann", "Kim Daniel", "Bob"]);
});

test("only some rows are taken, partners are kept apart, and namesakes are known by their id", async (site) => {
	const link = await site.link();
	const host = await hostAtList(site, { link });
	const table = (...rows) => ["사번\t이름\t참석\t짝\t응모권", ...rows].join("\n");
	const others = [
		"A7\tAnn\t예\tBob\t1",
		"B3\tBob\t예\tCho\t1",
		"C9\tCho\t예\t\t1",
		"D4\tDan\t아니요\t\t1",
	];
	await field(host, NAMES_BOX).fill(table("K1\t김민수\t예\t\t2", "K8\t김민수\t예\t\t3", ...others));
	await button(host, "6명 추가").waitFor();
	await unfold(host, "다르게 읽기");
	await field(host, "떼어 놓기 열").selectOption("4");
	await field(host, "일부 행만 고를 열").selectOption("3");
	await press(host, "예 (5)");
	await button(host, "5명 추가").waitFor();
	await dropAndReturn(host, link);
	await press(host, "5명 추가");
	await press(host, "팀");
	await unfold(host, "떼어 놓기 (2)");
	await see(host, "Ann · Bob");
	await see(host, "Bob · Cho");

	await pasteNames(host, table("K8\t김민수\t예\t\t5", "K1\t김민수\t예\t\t2"), 2, 0);
	await see(host, "김민수2 응모권 5장");
});

test("a sheet with hidden rows is added only after a choice about them", async (site) => {
	const host = await hostAtList(site);
	await chooseFile(host, join(import.meta.dirname, "support/hidden-row.ods"));
	await errorBeside(host, NAMES_BOX, "이나래");
	await field(host, "숨겨진 행").selectOption("skip");
	await button(host, "2명 추가").waitFor();
	assert.deepEqual(await previewed(host), ["김가람", "박다온"]);
});
