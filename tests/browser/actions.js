// What a person does on the page, and what they see there.

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const tap = (page, label) => press(page.locator(".ladder"), label);
export const field = (page, label) =>
	page.getByLabel(label, { exact: true }).and(page.locator("input:visible, textarea"));
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export async function type(page, label, text) {
	await field(page, label).fill(text);
	await field(page, label).press("Enter");
}

export async function enter(page, name) {
	await type(page, /^(이름|Your name)$/, name);
	await page.locator(".room").waitFor();
}

export const REWARDS = "결과 직접 정하기";
export const NAMES_BOX = /^이름을 한 줄에/;

export async function pasteNames(page, column) {
	await page.getByText("기기 없는 사람 추가").click();
	await field(page, NAMES_BOX).fill(column);
	await press(page, "추가");
}

export const waitForPlayers = (page, count) =>
	page.locator(".count", { hasText: new RegExp(`^${count}명`) }).waitFor();

export const ownResult = (page) => page.locator(".headline .own strong").textContent();

/** The error that a screen reader would read with a field. */
export async function errorBeside(page, label) {
	const id = await field(page, label).getAttribute("aria-describedby");
	return page.locator(`#${id}:not(:empty)`).textContent();
}

/** Each player's reward, once the list names that many players. */
export async function listedResults(page, players) {
	await page
		.locator(".results dd > *")
		.nth(players - 1)
		.waitFor();
	const pairs = await page
		.locator(".results dd > *")
		.evaluateAll((names) =>
			names.map((name) => [name.textContent, name.parentNode.previousSibling.textContent]),
		);
	return Object.fromEntries(pairs);
}

/** For each drawn path, the labels that stand over its start and under its end on the screen. */
export function drawnResults(page) {
	return page.locator(".trail").evaluateAll((trails) => {
		const labelAt = (row, trail, index) => {
			const { x } = trail.points[index].matrixTransform(trail.getScreenCTM());
			return [...document.querySelectorAll(`${row} button`)].find((label) => {
				const { left, right } = label.getBoundingClientRect();
				return left < x && x < right;
			}).textContent;
		};
		const ends = (it) => [labelAt(".names", it, 0), labelAt(".rewards", it, it.points.length - 1)];
		return Object.fromEntries(trails.map(ends));
	});
}
