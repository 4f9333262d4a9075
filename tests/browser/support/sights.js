// What a person sees on the page.

import { field } from "./actions.js";

export const ownResult = (page) => page.locator(".headline .own strong").textContent();
export const headline = (page, text) =>
	page.locator(".headline:visible", { hasText: text }).waitFor();
export const isConnected = (page) => page.locator(".banner:empty").waitFor({ state: "attached" });

/** The error that a screen reader would read with a field. */
export async function errorBeside(page, label, text = "") {
	const id = await field(page, label).getAttribute("aria-describedby");
	return page.locator(`#${id}:not(:empty)`, { hasText: text }).textContent();
}

/** Each player's reward, once a list names that many players. */
export async function listedResults(page, players, list = ".results:not(.winners):visible") {
	const names = page.locator(list).locator("dd > span, dd > mark");
	await names.nth(players - 1).waitFor();
	const pairs = await names.evaluateAll((all) =>
		all.map((name) => [name.textContent, name.parentNode.previousSibling.textContent]),
	);
	return Object.fromEntries(pairs);
}

/** For each drawn path, the labels that stand over its start and under its end on the screen. */
export function drawnResults(page, paths = ".trail") {
	// They are found and measured in one step, because a resize draws them anew.
	return page.evaluate((selector) => {
		const trails = [...document.querySelectorAll(selector)];
		const labelAt = (row, trail, index) => {
			const { x } = trail.points[index].matrixTransform(trail.getScreenCTM());
			return [...document.querySelectorAll(`${row} button`)].find((label) => {
				const { left, right } = label.getBoundingClientRect();
				return left < x && x < right;
			}).textContent;
		};
		const ends = (it) => [labelAt(".names", it, 0), labelAt(".rewards", it, it.points.length - 1)];
		return Object.fromEntries(trails.map(ends));
	}, paths);
}

/** The texts that can be read now: in view, unclipped, large enough, and with no word broken. */
export function legible(page, selector, leastPixels = 14) {
	return page.locator(selector).evaluateAll((elements, least) => {
		const inside = (inner, outer) =>
			inner.left > outer.left - 1.5 &&
			inner.right < outer.right + 1.5 &&
			inner.top > outer.top - 4 &&
			inner.bottom < outer.bottom + 4;
		const isWhole = (element) => {
			const bounds = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
			for (let box = element; box; box = box.parentElement) {
				const clips = box.matches("button") || getComputedStyle(box).overflow !== "visible";
				if (clips) bounds.push(box.getBoundingClientRect());
			}
			const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
			return [...(text?.data ?? "").matchAll(/\S+/g)].every((word) => {
				const range = new Range();
				range.setStart(text, word.index);
				range.setEnd(text, word.index + word[0].length);
				const lines = range.getClientRects();
				return lines.length === 1 && bounds.every((outer) => inside(lines[0], outer));
			});
		};
		const isLarge = (element) => parseFloat(getComputedStyle(element).fontSize) >= least;
		return elements.filter((it) => isLarge(it) && isWhole(it)).map((it) => it.textContent);
	}, leastPixels);
}

/** Starts a record of the lines that a page sends from its next connection on. */
export function recordLines(page) {
	const lines = [];
	page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => lines.push(payload)));
	return lines;
}

export const previewed = (page) =>
	page.locator(".preview:visible td:first-child").allTextContents();
