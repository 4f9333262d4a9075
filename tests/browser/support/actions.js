// What a person does on the page.

/** The page takes two taps in one place for one if they are closer than this. */
export const DOUBLE_TAP_MS = 550;

export const numbered = (count) => Array.from({ length: count }, (_, index) => `학생${index + 1}`);

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (page, label) =>
	page.getByLabel(label, { exact: true }).filter({ visible: true });
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Runs in each page. The page prevents the default of a tap that it drops. */
export function recordTaps() {
	window.taps = [];
	addEventListener("click", (tap) => window.taps.push(tap), { capture: true });
}

/** An event's time is real even where the page's clock is stopped. */
const untilTapIsNew = (page) =>
	page.waitForFunction(
		(limit) =>
			window.taps.every(
				(it) => it.defaultPrevented || new Event("").timeStamp > it.timeStamp + limit,
			),
		DOUBLE_TAP_MS,
	);

const listening = (control) =>
	control.and(control.page().locator(":not(:disabled, [aria-disabled])"));

/** A test is quicker than a person, so it taps again if the page took it for a double tap. */
export async function click(control) {
	const page = control.page();
	await listening(control).click();
	// A tap that loads another page leaves nothing to ask, and was not dropped.
	const wasDropped = await page
		.evaluate(() => window.taps.at(-1)?.defaultPrevented)
		.catch(() => false);
	if (!wasDropped) return;
	await untilTapIsNew(page);
	await listening(control).click();
}

/** Finds the middle of a control, late enough for a tap there to be a new one. */
async function aimAt(control) {
	await untilTapIsNew(control.page());
	await listening(control).hover();
	const box = await control.boundingBox();
	return box ? [box.x + box.width / 2, box.y + box.height / 2] : aimAt(control);
}

/** Gives a function that taps a point, so many seconds from now by the events' own clock. */
async function timedTaps(page) {
	const browser = await page.context().newCDPSession(page);
	const start = Date.now() / 1000;
	return async (point, seconds) => {
		const [x, y] = point;
		for (const type of ["mousePressed", "mouseReleased"]) {
			const event = { type, x, y, button: "left", clickCount: 1, timestamp: start + seconds };
			await browser.send("Input.dispatchMouseEvent", event);
		}
	};
}

/**
 * Taps twice in one place, a fifth of a second apart. The second comes only after `settled`, when
 * the first has moved everything that it will.
 */
export async function doubleTap(control, settled) {
	const point = await aimAt(control);
	const tapAt = await timedTaps(control.page());
	await tapAt(point, 0);
	await settled();
	await tapAt(point, 0.2);
}

/** Taps controls at a steady pace, and waits for no answer between them. */
export async function tapInTurn(controls, secondsApart) {
	const points = [];
	for (const control of controls) points.push(await aimAt(control));
	const tapAt = await timedTaps(controls[0].page());
	for (const [index, point] of points.entries()) await tapAt(point, index * secondsApart);
}

export const press = (within, name) => click(button(within, name));
export const tap = (page, label) => click(button(page.locator(".ladder"), label).first());
export const flip = (page, name) => click(page.getByRole("switch", { name, exact: true }));
export const choosePerson = (page, name) => click(page.locator(`.people button[value="${name}"]`));

export async function unfold(page, title) {
	const summary = page.locator("summary", { hasText: title }).filter({ visible: true });
	if (!(await summary.evaluate((it) => it.parentElement.open))) await click(summary);
}

export async function type(page, label, text) {
	await field(page, label).fill(text);
	await field(page, label).press("Enter");
}

export async function say(page, text) {
	await unfold(page, "채팅");
	await type(page, "메시지", text);
}

export const openOwnName = (page) => click(page.locator(".own-name"));

export async function enter(page, name) {
	await type(page, /^(이름|Your name)$/, name);
	await page.locator(".room").waitFor();
}

/** Answers the next question of the page, and gives its text. */
export async function answerDialog(page, isYes, act) {
	const asked = page.waitForEvent("dialog").then(async (dialog) => {
		await (isYes ? dialog.accept() : dialog.dismiss());
		return dialog.message();
	});
	await act();
	return asked;
}

export const REWARDS = "항목 직접 정하기";
export const NAMES_BOX = /^이름을 쓰거나/;

/** Types rewards, and presses the button of a way to draw them. */
export async function draw(page, rewards, way = "바로 추첨") {
	await press(page, "직접 입력");
	await field(page, REWARDS).fill(rewards);
	await press(page, way);
}

export async function pasteNames(page, table, count, added = count) {
	await unfold(page, "명단 추가");
	await field(page, NAMES_BOX).fill(table);
	await press(page, `${count}명 추가`);
	await see(page, `${added}명을 추가했습니다.`);
}

export const waitForPlayers = (page, count) =>
	page.locator(".count", { hasText: new RegExp(`^${count}명`) }).waitFor();

/** What the page has copied, read by pasting it. */
export async function pasted(page) {
	await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
	await page.keyboard.press("ControlOrMeta+V");
	return page.evaluate(() => {
		const box = document.body.lastElementChild;
		box.remove();
		return box.value;
	});
}

export async function downloaded(page, label) {
	const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
	return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

/** As when a phone is unlocked with the page in front. Gives the banner of that same instant. */
export const wake = (page) =>
	page.evaluate(() => {
		document.dispatchEvent(new Event("visibilitychange"));
		return document.querySelector(".in-doubt .banner")?.textContent;
	});

/** Loses the connection, and waits until the page has been told the present again. */
export async function dropAndReturn(page, link, meanwhile = async () => {}) {
	link.cut();
	await page.locator(".banner:not(:empty)").waitFor();
	await meanwhile();
	link.mend();
	await page.locator(".log .gap").last().waitFor({ state: "attached" });
	await page.locator(".banner:empty").waitFor({ state: "attached" });
}

export async function chooseFile(page, file, label = "파일 고르기 (엑셀, CSV)") {
	const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, label)]);
	await chooser.setFiles(file);
}

export const leave = (page) => answerDialog(page, true, () => press(page, "나가기"));

/** Opens an envelope, reads it, and closes it. */
export async function readEnvelope(page, opener = "내 봉투 열기") {
	await press(page, opener);
	const reward = await page.locator(".envelope strong").textContent();
	const code = await page.locator(".envelope code").textContent();
	await press(page, "봉투 닫기");
	await page.locator(".envelope strong").waitFor({ state: "detached" });
	return { reward, code };
}
