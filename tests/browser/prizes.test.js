// A prize list is prepared beforehand, and on the night the host only presses "next".

import assert from "node:assert/strict";
import {
	answerDialog,
	button,
	dropAndReturn,
	field,
	pasteNames,
	press,
	see,
	type,
	unfold,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { headline, previewed } from "./support/sights.js";
import { Wall } from "./support/wall.js";

const test = siteTests();

test("one button names the next prize, through a lost answer, a slip and a reload", async (site) => {
	const link = await site.link();
	const host = await site.member("사회자", { link });
	const guest = await site.member("honux");
	await pasteNames(host, "Ann\nBob\nCho", 3);
	await press(host, "진행만 하기");
	await unfold(host, "방 설정");
	await type(host, "행사 제목", "송년의 밤");
	await guest.getByRole("heading", { name: "송년의 밤" }).waitFor();

	await press(host, "경품");
	await unfold(host, "경품 목록");
	await field(host, /제목이 있는 표/).fill("등수\t상품\t수량\n2등\t머그*컵\t2\n1등\tTV\t1");
	await button(host, "경품 2가지 등록").waitFor();
	assert.deepEqual(await previewed(host), ["2등 머그*컵", "1등 TV"]);
	await press(host, "경품 2가지 등록");
	await see(guest, "다음 경품: 2등 머그*컵 2명");

	link.cutAt('"round"');
	await press(host, "2등 머그*컵 2명 추첨");
	await see(guest, "다음 경품: 1등 TV");
	link.mend();
	await press(host, "1등 TV 1명 추첨");
	await headline(host, "→ 1등 TV");
	await see(host, "목록의 경품을 모두 추첨했습니다.");
	await dropAndReturn(host, link);
	await answerDialog(host, true, () => press(host, /^↶ 되돌리기: 추첨 #2/));
	await see(guest, "다음 경품: 1등 TV");

	await host.reload();
	await button(host, "1등 TV 1명 추첨").waitFor();
	await unfold(host, "경품 목록");
	await see(host, "2개 중 0개 남음");
	await press(host, "경품 목록 지우기");
	await button(host, "경품 추첨").waitFor();
	await guest.locator(".up-next").waitFor({ state: "hidden" });
	await press(host, /^↶ 되돌리기: 경품 목록/);
	await button(host, "1등 TV 1명 추첨").waitFor();
});

test("the host puts all the winners on the wall, and ending the rehearsal takes every win back", async (site) => {
	const terminal = await site.hall([]);
	const guest = await site.member("honux");
	const host = await site.member("pobi");
	const wall = await Wall.open(site);
	await terminal.run(
		"/watch pobi",
		"/pick 1 사탕",
		"/prizes 컵,TV",
		"/set repeat yes",
		"/next",
		"/host pobi",
	);
	await unfold(host, "당첨자 명단");
	await press(host, "큰 화면에 띄우기");
	await wall.shows("winners", "사탕", "컵", "honux");

	await unfold(host, "방 설정");
	const end = () => press(host, "리허설 끝내기");
	assert.match(await answerDialog(host, false, end), /모두 무효로 할까요/);
	await answerDialog(host, true, end);
	await see(host, "아직 당첨자가 없습니다.");
	await button(host, "컵 1명 추첨").waitFor();
	assert.ok(await button(host, "리허설 끝내기").isDisabled());
	await guest.locator(".stage.void").waitFor();
	await guest.locator(".own-results").waitFor({ state: "hidden" });
	await wall.shows("poster", "추첨 #1, #2", "무효");
	await wall.shows("gathering", "다음 경품 · 컵");
});

test("a list is turned round, a prize is for its group, and a part of its name offers it", async (site) => {
	const link = await site.link();
	const host = await site.member("사회자", { link });
	await pasteNames(host, "이름\t부서\nAnn\t영업\nBob\t개발\nCho\t개발", 3);
	await press(host, "진행만 하기");
	await press(host, "경품");
	await unfold(host, "경품 목록");
	await field(host, /제목이 있는 표/).fill(
		"등수\t상품\t수량\t대상\n1등\tTV\t1\t\n3등\tMug\t1\t영업",
	);
	await press(host, "경품 2가지 등록");
	await press(host, "순서 뒤집기");
	await see(host, "대상: 영업");

	await unfold(host, "다른 경품이나");
	await field(host, "경품 이름").fill("Mug");
	await press(host, "경품 추첨");
	await button(host, "3등 Mug").waitFor();
	await dropAndReturn(host, link);
	await press(host, "3등 Mug");
	await headline(host, "Ann → 3등 Mug");

	await field(host, "경품 이름").fill("TV");
	await press(host, "경품 추첨");
	await press(host, "아니요, 목록과 별도로 추첨: TV");
	await headline(host, "→ TV");
	await button(host, "1등 TV 1명 추첨").waitFor();
});
