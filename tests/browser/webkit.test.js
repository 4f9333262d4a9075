// One short evening in WebKit, since many guests have iPhones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Site } from "./support/harness.js";
import { PATIENCE_MS } from "./support/server.js";
import { WebKit } from "./support/webkit.js";

test(
	"a guest in WebKit plays, loses the connection, checks a draw, takes over as host and is invited",
	{ timeout: 5 * PATIENCE_MS },
	async (context) => {
		const site = new Site();
		const page = new WebKit();
		context.after(() => Promise.all([page.stop(), site.stop()]));
		await site.server.start();
		await page.start();
		const link = await site.link();
		const host = await site.hall(["김가람", "이나래"]);

		await page.open(`${link.origin}/?lang=ko`);
		await page.type("이름", "honux\n");
		await page.see(".waiting", "추첨은 사회자 님이");
		await page.type("메시지", "hello\n");
		await host.readUntil(/<honux> hello$/);

		await host.run("/open 커피,꽝*");
		await page.press("2", ".gaps button");
		await page.see(".notes", "honux 님이 가로줄을 놓았습니다");
		await host.run("/go honux");
		await page.type("아무 말이나", "snow\n");
		await page.press("내 결과 공개");
		const [, reward] = await host.readUntil(/^honux : (.+)/);
		assert.equal(await page.read(".own strong"), reward);

		link.cut();
		await page.see(".banner", "다시 연결하는 중");
		await host.run("all");
		link.mend();
		await page.press("공정한가요?");
		await page.see(".conclusion", "다시 계산한 결과와 같습니다");
		await page.press("확인서 복사");
		assert.equal(await page.read(".toast:not(:empty)"), "복사했습니다.");

		await host.run("/secret 마피아*");
		await page.press("내 봉투 열기");
		assert.equal(await page.read(".envelope strong"), "마피아");
		await page.press("봉투 닫기");

		await host.run("/host honux");
		// What a new host is shown moves the rest down, and WebDriver does not wait for that.
		await page.see("button", "이 휴대폰 돌려 보기");
		await page.see("button", "커피 내기");
		await page.press("명단 추가");
		await page.type("이름을 쓰거나", "Ann\nBob");
		await page.see(".preview");
		await page.press("2명 추가");
		await page.press("진행만 하기");
		await page.see(".playing", "4명 중 4명");
		await page.press("커피 내기");
		const [, payer] = await host.readUntil(/^커피 \(1명\): (.+)/);
		await page.see(".headline", `${payer} → 커피`);
		assert.ok(await page.run(() => document.documentElement.scrollWidth <= innerWidth));
		assert.deepEqual(await page.run(() => window.problems), []);

		await page.open(`${link.origin}/r/lobby?lang=en`);
		await page.see(".headline", `${payer} → 커피`);
		await page.see("button", "Who buys coffee?");

		const owner = await site.terminal("pobi", "party");
		await owner.run("/add 김 가람", "/secret 마피아*");
		owner.send("/format json", "/secret");
		const [, code] = await owner.readUntil(/"invitations":\[.*?"code":"(\w+)","name":"김 가람"/);
		await page.open(
			`${link.origin}/r/party?lang=ko#${new URLSearchParams({ name: "김 가람", code })}`,
		);
		await page.press("입장");
		await page.press("내 봉투 열기");
		assert.equal(await page.read(".envelope strong"), "마피아");
		await page.press("복사", ".envelope button");
		assert.equal(await page.read(".toast:not(:empty)"), "복사했습니다.");
		assert.deepEqual(await page.run(() => window.problems), []);
	},
);
