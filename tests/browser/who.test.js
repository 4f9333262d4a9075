// Everyone is the right person, and the host can take a slip back.

import assert from "node:assert/strict";
import {
	answerDialog,
	button,
	choosePerson,
	click,
	dropAndReturn,
	enter,
	field,
	flip,
	openOwnName,
	pasteNames,
	press,
	say,
	see,
	type,
	unfold,
	waitForPlayers,
} from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { errorBeside, ownResult } from "./support/sights.js";

const test = siteTests();
const isCalled = (page, name) =>
	page.locator(".own-name").getByText(name, { exact: true }).waitFor();

async function arrive(site, name, options) {
	const page = await site.open("/", options);
	await type(page, "이름", name);
	return page;
}

test("a guest whose name is near a listed one says who they are before they count", async (site) => {
	const host = await site.hall(["Alexander Smith", "Bob"]);
	const projector = await site.projector();
	const link = await site.link();
	const alexander = await arrive(site, "Alex", { link });
	await button(alexander, "Alexander Smith").waitFor();
	link.cut();
	await see(alexander, "다시 연결하는 중");
	link.mend();
	await press(alexander, "Alexander Smith");
	await isCalled(alexander, "Alexander Smith");
	await waitForPlayers(alexander, 2);

	const stranger = await arrive(site, "Bobb");
	await button(stranger, "Bob").waitFor();
	await host.run();
	await waitForPlayers(projector, 2);
	await press(stranger, "저는 명단에 없습니다");
	await isCalled(stranger, "Bobb");
	await waitForPlayers(projector, 3);
});

test("a guest with a free namesake is asked which they are", async (site) => {
	await site.hall(["김민수", "김민수2"]);
	const guest = await arrive(site, "김민수");
	await button(guest, "김민수").waitFor();
	await press(guest, "김민수2");
	await isCalled(guest, "김민수2");
	await waitForPlayers(guest, 2);
});

test("a name is corrected in a locked room, also from a second tab, and stays one player", async (site) => {
	const host = await site.hall([]);
	const first = await site.member("honx");
	await host.run("/lock");
	await openOwnName(first);
	await type(first, "내 이름 고치기", "honu");
	await isCalled(first, "honu");

	const second = await first.context().newPage();
	await second.goto("/");
	await type(second, "이름", "honux");
	await press(second, "내 이름 고치기: honux");
	await isCalled(second, "honux");
	await waitForPlayers(second, 1);
	await host.run("/pick 1 사탕");
	assert.equal(await ownResult(second), "사탕");
});

test("under “only the list”, a stranger stays out and a guest can move to their own place", async (site) => {
	const host = await site.member("사회자");
	await pasteNames(host, "Ann Lee\nAnn Park", 2);
	await press(host, "진행만 하기");
	await unfold(host, "방 설정");
	await press(host, "명단만");
	await see(host, "2명 · 명단만");

	const guest = await arrive(site, "Mallory");
	assert.match(await errorBeside(guest, "이름"), /명단에 있는 사람만/);
	await type(guest, "이름", "Ann");
	await press(guest, "Ann Lee");
	await isCalled(guest, "Ann Lee");
	await openOwnName(guest);
	await type(guest, "내 이름 고치기", "Ann Park");
	await isCalled(guest, "Ann Park");
	await waitForPlayers(host, 2);
});

test("the host keeps everyone, frees a seat without removing the person, and switches chat off", async (site) => {
	const host = await site.member("pobi");
	const lostPhone = await site.member("honux");
	await unfold(host, "방 설정");
	await see(host, "보관되지 않는 사람: pobi, honux");
	await press(host, "지금 있는 사람 모두 명단에 넣기");
	await choosePerson(host, "honux");
	await press(host, "자리 비우기");
	await errorBeside(lostPhone, "이름");
	await see(host, "기기 없이 참가");
	await waitForPlayers(host, 2);

	const newPhone = await site.member("honux");
	await flip(host, "참가자 채팅 허용");
	await see(newPhone, "방장이 채팅을 껐습니다.");
	assert.equal(await field(newPhone, "메시지").count(), 0);
	await say(host, "조용히 해 주세요");
	await see(newPhone, "pobi 조용히 해 주세요");
	await waitForPlayers(newPhone, 2);
});

test("a removal is taken back at once, a draw only after a question, and it can be done again", async (site) => {
	const link = await site.link();
	const host = await site.member("pobi", { link });
	const guest = await site.member("honux");
	await pasteNames(host, "Ann", 1);
	await press(host, "진행만 하기");
	await choosePerson(host, "Ann");
	await press(host, "내보내기");
	await waitForPlayers(guest, 1);
	await press(host, /^↶ 되돌리기: .*Ann/);
	await waitForPlayers(guest, 2);

	await press(host, "커피 내기");
	await ownResult(guest);
	await dropAndReturn(host, link);
	const undo = () => press(host, /^↶ 되돌리기: 추첨 #1/);
	assert.match(await answerDialog(host, false, undo), /무효로 할까요/);
	await answerDialog(host, true, undo);
	await guest.locator(".stage.void").waitFor();
	await guest.reload();
	await see(guest, "방장이 추첨 #1의 결과를 무효로 했습니다.");
	await unfold(guest, "당첨자 명단");
	await see(guest, "아직 당첨자가 없습니다.");
	await unfold(guest, "지난 추첨");
	await see(guest, /^#1 · .* · 무효$/);

	await dropAndReturn(host, link);
	await press(host, /^↷ 다시 하기: 추첨 #1/);
	await see(guest, "추첨 #1의 결과가 다시 유효해졌습니다.");
	await guest.locator(".winners dt", { hasText: "커피" }).waitFor();
	await guest.getByText(/^#1 · .* · 무효$/).waitFor({ state: "detached" });
});

test("Winners says who won how often, and who sits out", async (site) => {
	const host = await site.hall([]);
	const guest = await site.member("honux");
	await host.run(
		"/pick 1 커피",
		"/pick 1 커피",
		"/watch honux",
		"/add Ann",
		"/pick 1 커피",
		"/play honux",
		"/set repeat notlast",
	);
	await unfold(guest, "당첨자 명단");
	await see(guest, "당첨 횟수: honux 2번, Ann 1번");
	await see(guest, "다음 추첨에서 쉬는 사람: Ann");
});

test(
	"a room with no host says so",
	async (site) => {
		const host = await site.hall(["Ann"]);
		await host.run("/set save yes", "/menu");
		await see(await site.member("Ann"), "방장이 들어오면 추첨을 시작할 수 있습니다.");
	},
	{ flags: ["--host-key", "sesame"] },
);

test("a server with no host key does not ask for one", async (site) => {
	await site.hall([]);
	const guest = await site.open("/");
	await enter(guest, "honux");
	await Promise.all([
		guest.waitForResponse("**/invitation").then((it) => it.finished()),
		openOwnName(guest),
	]);
	await type(guest, "내 이름 고치기", "사회자");
	await errorBeside(guest, "내 이름 고치기");
	assert.ok(await guest.locator(".room summary", { hasText: "방장 키" }).isHidden());
});

test("a host who is on the pasted list under a fuller name is asked", async (site) => {
	const host = await site.member("민수");
	await pasteNames(host, "김민수\n이서연", 2);
	await see(host, "명단에 비슷한 이름이 있습니다");
	await click(button(host, "김민수").first());
	await isCalled(host, "김민수");
	await waitForPlayers(host, 2);
});

test("a longer name than the listed one is asked about", async (site) => {
	await site.hall(["Chris", "김민수"]).then((host) => host.run("/set save yes"));
	for (const [typed, listed] of [
		["Chris Lee", "Chris"],
		["김민수 개발팀", "김민수"],
	]) {
		const guest = await arrive(site, typed);
		await press(guest, listed);
		await isCalled(guest, listed);
		await waitForPlayers(guest, 2);
	}
});

test("a list that came while a phone was away raises the question, until it is answered", async (site) => {
	const host = await site.hall([]);
	const link = await site.link();
	const chris = await site.member("Chris Lee", { link });
	const other = await site.member("Anna");
	await dropAndReturn(chris, link, () => host.run("/import", "name", "Chris", "Ann", "/end"));
	await button(chris, "Chris").waitFor();
	await chris.reload();
	await press(chris, "Chris");
	await isCalled(chris, "Chris");

	await press(other, "저는 명단에 없습니다");
	await other.reload();
	await see(other, "기기 없이 참가");
	assert.equal(await other.locator(".question:visible").count(), 0);
	await waitForPlayers(other, 3);
});

test("an unlisted guest's seat can be freed", async (site) => {
	const host = await site.member("pobi");
	const guest = await site.member("honux");
	await choosePerson(host, "honux");
	await press(host, "자리 비우기");
	await errorBeside(guest, "이름", "자리");
});
