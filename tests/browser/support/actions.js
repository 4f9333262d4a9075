// What a person does on the page.

/** The page takes two taps for one if they are closer than this, in time and in place. */
const DOUBLE_TAP = { milliseconds: 550, pixels: 40 };
const lastTaps = new WeakMap();

export const numbered = (count) => Array.from({ length: count }, (_, index) => `학생${index + 1}`);

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (page, label) =>
	page.getByLabel(label, { exact: true }).filter({ visible: true });
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Finds the middle of a control, late enough for a tap there to be a new one. */
async function aimAt(control) {
	const page = control.page();
	await control.and(page.locator(":not(:disabled, [aria-disabled])")).hover();
	const box = await control.boundingBox();
	if (!box) return aimAt(control);
	const point = [box.x + box.width / 2, box.y + box.height / 2];
	const last = lastTaps.get(page);
	if (last && Math.hypot(point[0] - last.point[0], point[1] - last.point[1]) < DOUBLE_TAP.pixels) {
		await page.waitForTimeout(Math.max(0, last.time + DOUBLE_TAP.milliseconds - Date.now()));
	}
	return point;
}

export async function click(control) {
	const point = await aimAt(control);
	await control.click();
	lastTaps.set(control.page(), { point, time: Date.now() });
}

/**
 * Taps twice in one place, a fifth of a second apart by the events' own clock. The second comes
 * only after `settled`, when the first has moved everything that it will.
 */
export async function doubleTap(control, settled) {
	const page = control.page();
	const point = await aimAt(control);
	const browser = await page.context().newCDPSession(page);
	const start = Date.now() / 1000;
	const tapAt = async (timestamp) => {
		for (const type of ["mousePressed", "mouseReleased"]) {
			const event = { type, x: point[0], y: point[1], button: "left", clickCount: 1, timestamp };
			await browser.send("Input.dispatchMouseEvent", event);
		}
	};
	await tapAt(start);
	await settled();
	await tapAt(start + 0.2);
	lastTaps.set(page, { point, time: Date.now() });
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

export const REWARDS = "결과 직접 정하기";
export const NAMES_BOX = /^이름을 쓰거나/;

/** Types rewards, and presses the button of a way to draw them. */
export async function draw(page, rewards, way = "바로 추첨") {
	await press(page, "직접 입력");
	await field(page, REWARDS).fill(rewards);
	await press(page, way);
}

export async function pasteNames(page, table, count) {
	await unfold(page, "명단 추가");
	await field(page, NAMES_BOX).fill(table);
	await press(page, `${count}명 추가`);
	await see(page, `${count}명을 추가했습니다.`);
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
