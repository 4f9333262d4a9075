// Lists, rules and winners: what a host needs for a whole evening.

import assert from "node:assert/strict";
import {
	NAMES_BOX,
	answerDialog,
	button,
	chooseFile,
	choosePerson,
	click,
	downloaded,
	dropAndReturn,
	field,
	flip,
	pasteNames,
	pasted,
	press,
	see,
	type,
	unfold,
	waitForPlayers,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { errorBeside, headline, listedResults, previewed } from "./support/sights.js";
import { winnersOf } from "./support/wall.js";

const test = siteTests();
const person = (page, name) => page.locator(`.people button[value="${name}"]`);

async function watchingHost(site, table, count) {
	const host = await site.member("사회자");
	await flip(host, "나도 참가");
	await pasteNames(host, table, count);
	await see(host, `${count}명 중 ${count}명 참가`);
	return host;
}

async function drawPrize(host, name, count) {
	await press(host, "경품");
	await field(host, "경품 이름").fill(name);
	await field(host, "뽑을 인원").fill(`${count}`);
	await press(host, "경품 추첨");
	await headline(host, `→ ${name}`);
	return host.locator(".stage .results > :not(.blank) span").allTextContents();
}

test("a file that Excel saved is previewed with its skipped rows, and then added", async (site) => {
	const host = await site.member("선생님");
	await unfold(host, "명단 추가");
	// "이름,응모권", "김가람,3", "all,1" and "이나래,1" in CP949.
	const rows = ["c0ccb8a72cc0c0b8f0b1c7", "b1e8b0a1b6f72c33", "616c6c2c31", "c0ccb3aab7a12c31"];
	const buffer = Buffer.from(rows.join("0d0a"), "hex");
	await chooseFile(host, { name: "반.csv", mimeType: "text/csv", buffer });
	await see(host, "건너뛴 줄: 1");
	assert.deepEqual(await previewed(host), ["김가람", "이나래"]);
	await waitForPlayers(host, 1);

	await press(host, "2명 추가");
	assert.equal(await person(host, "김가람").textContent(), "김가람 응모권 3장");
	await waitForPlayers(host, 3);
});

test("an ambiguous paste adds nobody until a column is chosen, and no row is ever chat", async (site) => {
	const host = await site.member("선생님");
	const guest = await site.member("honux");
	await unfold(host, "명단 추가");
	await field(host, NAMES_BOX).fill('사과\t김가람\n포도\tJo "JJ" Kim\n수박\t박다온');
	assert.match(await errorBeside(host, NAMES_BOX), /열을 골라/);
	assert.ok(await button(host, "3명 추가").isHidden());
	await field(host, "이름 열").selectOption("2");
	await press(host, "3명 추가");
	await see(guest, 'Jo "JJ" Kim');
	await waitForPlayers(guest, 5);
	assert.equal(await guest.locator(".log b").count(), 0);
});

test("a list of bare names leaves tickets and groups alone, and odd names arrive as previewed", async (site) => {
	const host = await watchingHost(site, "이름\t부서\t응모권\n김가람\t영업\t3", 1);
	await unfold(host, "명단 추가");
	await field(host, NAMES_BOX).fill(`이름\n김가람\n별*달\nJo "J" Kim\n007`);
	await button(host, "4명 추가").waitFor();
	const names = await previewed(host);
	await press(host, "4명 추가");
	await person(host, "007").waitFor();
	const listed = await host
		.locator(".people button")
		.evaluateAll((all) => all.map((it) => it.value));
	assert.deepEqual(listed, ["사회자", ...names]);
	assert.equal(await person(host, "김가람").textContent(), "김가람 영업 · 응모권 3장");
});

test("absences, tickets and “remove all”", async (site) => {
	const host = await watchingHost(site, "김가람\n이나래\n박다온", 3);
	await choosePerson(host, "이나래");
	await flip(host, "추첨에 참가");
	await see(host, "결석");
	await choosePerson(host, "김가람");
	await type(host, "응모권", "5");
	await see(host, "응모권 5장");
	await press(host, "커피 내기");
	assert.deepEqual(Object.keys(await listedResults(host, 2)).sort(), ["김가람", "박다온"]);
	assert.match(await host.locator(".notes").textContent(), /응모권/);

	await unfold(host, "방 설정");
	await press(host, "모두 출석");
	await host.getByText("결석").waitFor({ state: "detached" });
	await see(host, "3명 중 3명 참가");
	await answerDialog(host, true, () => press(host, "명단 모두 지우기"));
	await person(host, "김가람").waitFor({ state: "detached" });
	assert.equal(await host.locator(".people .chip").count(), 1);
});

test("the rule on winning twice holds for every way of drawing, and changes only when asked", async (site) => {
	const host = await watchingHost(site, "Ann\nBob\nCho\nDan\nEve", 5);
	await press(host, "경품");
	await press(host, "제외");
	const winners = await drawPrize(host, '상품권 5,000원 "특"*2', 2);
	await see(host, "5명 중 3명 참가");
	assert.equal(await button(host, "제외").getAttribute("aria-pressed"), "true");

	await press(host, "커피");
	await press(host, "하나씩 공개");
	await button(host, "모두 공개").waitFor();
	const players = await host.locator(".names button").allTextContents();
	assert.deepEqual([...players, ...winners].sort(), ["Ann", "Bob", "Cho", "Dan", "Eve"]);
	await press(host, "모두 공개");
	await see(host, "5명 중 2명 참가");
	await press(host, "한 번 쉬기");
	await see(host, "5명 중 4명 참가");
	await press(host, "다시 참가");
	await see(host, "5명 중 5명 참가");

	await host.reload();
	await drawPrize(host, "사탕", 5);
	assert.equal(await button(host, "다시 참가").getAttribute("aria-pressed"), "true");
});

test("a prize is drawn again, and the one list of winners is copied and saved", async (site) => {
	const host = await watchingHost(site, "Ann\nBob\nCho\nDan", 4);
	await press(host, "경품");
	await press(host, "제외");
	const [first] = await drawPrize(host, "=1+1, 세트", 1);
	const [gone] = await drawPrize(host, "a;=6*7;", 1);
	await unfold(host, "당첨자 명단");
	await answerDialog(host, true, () => press(host.locator(".winners"), gone));
	await host.locator(".winners s", { hasText: gone }).waitFor();
	const second = await host.locator(".winners button").nth(1).textContent();
	assert.equal(new Set([first, gone, second]).size, 3);

	const rows = [
		"추첨,경품,이름,상태",
		`1,"'=1+1, 세트",${first},당첨`,
		`2,"a;=6*7;",${gone},취소`,
		`3,"a;=6*7;",${second},당첨`,
	];
	assert.equal(await downloaded(host, "CSV 저장"), `\uFEFF${rows.join("\r\n")}\r\n`);
	await press(host, "명단 복사");
	assert.equal((await pasted(host)).split("\n")[1], `1\t'=1+1, 세트\t${first}\t당첨`);
	await answerDialog(host, true, () => press(host, "비우기"));
	await see(host, "4명 중 4명 참가");
});

test("mixed teams spread each group evenly", async (site) => {
	const names = [..."가나다라마바"].flatMap((it) => [`김${it}람\t남`, `이${it}래\t여`]);
	const host = await watchingHost(site, ["이름\t성별", ...names].join("\n"), 12);
	await press(host, "팀");
	await flip(host, "소속을 고르게 섞기");
	await type(host, "팀 수", "6");
	const teams = Object.entries(await listedResults(host, 12));
	assert.equal(new Set(teams.map(([name, team]) => name[0] + team)).size, 12);
});

test("a teacher who adds a class is asked whether they play", async (site) => {
	const host = await site.member("선생님");
	await pasteNames(host, "김가람\n이나래", 2);
	await press(host, "진행만 하기");
	await see(host, "2명 중 2명 참가");
	assert.ok(await button(host, "함께 참가하기").isHidden());
});

test("a guest who was given tickets and left is marked as having no device", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.member("honux");
	await choosePerson(host, "honux");
	await type(host, "응모권", "3");
	await see(host, "응모권 3장");
	await answerDialog(guest, true, () => press(guest, "나가기"));
	await see(host, "기기 없이 참가");
	assert.equal(await host.locator(".people .divider + li").textContent(), "honux 응모권 3장");
});

test("the list is deleted from the server only after a question", async (site) => {
	const host = await watchingHost(site, "Ann\nBob", 2);
	const keeping = (checked) => host.getByRole("switch", { name: "명단과 당첨자 보관", checked });
	await unfold(host, "방 설정");
	assert.match(await answerDialog(host, false, () => click(keeping(true))), /지울까요/);
	await answerDialog(host, true, () => click(keeping(true)));
	await keeping(false).waitFor();
});

test("Past draws marks a forfeit, and finds and checks a draw that it no longer lists", async (site) => {
	const host = await site.hall(["Ann", "Bob"]);
	const link = await site.link();
	const guest = await site.member("honux", { link });
	await host.run("/order");
	await see(guest, "추첨 #1");
	let gone;
	await dropAndReturn(guest, link, async () => {
		await host.run(...Array(9).fill("/order"));
		gone = await winnersOf(host, "/pick 1 컵", "컵");
		await host.run(`/redraw ${gone}`);
	});
	await see(guest, "추첨 #12");
	await unfold(guest, "지난 추첨");
	await guest.locator(".history .past", { hasText: `컵: ${gone} (취소)` }).waitFor();
	await see(guest, /^#12 · \d{4}년 \d+월 \d+일/);
	await type(guest, /그 전 추첨은 번호로/, "1");
	const oldest = guest.locator(".history li", { hasText: "#1 ·" });
	await press(oldest, "검증하기");
	await oldest.getByText("이 브라우저에서 다시 계산한 결과와 같습니다.").waitFor();
});
