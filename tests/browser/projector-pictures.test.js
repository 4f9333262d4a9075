// A company's own pictures on the wall, and the groups of its winners.

import assert from "node:assert/strict";
import { flip, numbered } from "./support/actions.js";
import { siteTests } from "./support/harness.js";
import { SIZES, Wall, winnersOf } from "./support/wall.js";

const test = siteTests();
const WITH_PICTURES = { flags: ["--pictures", "pictures"] };

/** Has the browser make a picture of one colour, and puts it in the server's folder. */
async function addPicture(site, page, name, [width, height], colour) {
	const type = `image/${name.split(".").pop()}`;
	const address = await page.evaluate(
		({ width, height, colour, type }) => {
			const canvas = Object.assign(document.createElement("canvas"), { width, height });
			const brush = Object.assign(canvas.getContext("2d"), { fillStyle: colour });
			brush.fillRect(0, 0, width, height);
			return canvas.toDataURL(type);
		},
		{ width, height, colour, type },
	);
	await site.server.addPicture(name, Buffer.from(address.split(",")[1], "base64"));
}

/** Runs in the page. Says whether the picture in a place is the one of this height. */
function hasPicture([selector, height]) {
	const images = [...document.querySelectorAll(selector)];
	return images.some((image) => image.checkVisibility() && image.naturalHeight === height);
}

/** The clock stands still meanwhile, so the scene outlasts a slow download. */
const showsPicture = ({ page }, ...picture) => page.waitForFunction(hasPicture, picture);
const findsPicture = (wall, ...picture) =>
	wall.until(() => wall.page.evaluate(hasPicture, picture));

/** Runs in the page. Gives the texts that have too little contrast if the background is white. */
function faintOnWhite() {
	const parse = (colour) => [...colour.match(/[\d.]+/g).map(Number), 1];
	const linear = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
	const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
	const behind = (element) => {
		if (element.matches("main")) return [255, 255, 255];
		const { backgroundColor, backgroundImage } = getComputedStyle(element);
		const own = parse(backgroundImage.match(/^linear-gradient\((.+?\))/)?.[1] ?? backgroundColor);
		return behind(element.parentElement).map((under, at) => under + (own[at] - under) * own[3]);
	};
	const hasText = (element) => [...element.childNodes].some((node) => node.data?.trim());
	const isFaint = (element) => {
		const ratio = light(parse(getComputedStyle(element).color)) / light(behind(element));
		return Math.max(ratio, 1 / ratio) < 4.5;
	};
	return [...document.querySelectorAll("main *")]
		.filter((it) => hasText(it) && it.checkVisibility({ opacityProperty: true }) && isFaint(it))
		.map((it) => it.textContent);
}

for (const viewport of SIZES) {
	test(
		`${viewport.width}x${viewport.height}: pictures that are added later appear, and text stays legible`,
		async (site) => {
			const host = await site.hall(numbered(12));
			const wall = await Wall.open(site, { viewport });
			const { page } = wall;
			const assertLegible = async () => {
				await wall.assertLegible();
				assert.deepEqual(await page.evaluate(faintOnWhite), []);
			};
			await addPicture(site, page, "Background.jpeg", [160, 90], "white");
			await addPicture(site, page, "logo.webp", [2000, 100], "navy");
			await addPicture(site, page, "MUG.png", [300, 200], "teal");
			await addPicture(site, page, "1등 자전거.png".normalize("NFD"), [200, 3000], "red");
			await host.run("/prizes 2등 Mug*3,1등 자전거");
			await findsPicture(wall, ".backdrop", 90);
			await findsPicture(wall, ".logo", 100);
			await assertLegible();

			await host.run("/next");
			await wall.shows("ladder");
			await assertLegible();
			await wall.shows("podium");
			await showsPicture(wall, ".podium img", 200);
			await assertLegible();
			await wall.shows("next", "1등 자전거");
			await showsPicture(wall, ".poster img", 3000);
			await assertLegible();
			await host.run("/next");
			await wall.shows("podium");
			await showsPicture(wall, ".podium img", 3000);
			await assertLegible();
			await wall.shows("finale");
			await showsPicture(wall, ".evening img", 200);
			await assertLegible();

			await addPicture(site, page, "logo.webp", [50, 50], "navy");
			await findsPicture(wall, ".logo", 50);
		},
		WITH_PICTURES,
	);
}

test(
	"a phone asks for no picture, and a download that never ends holds up no draw",
	async (site) => {
		const host = await site.hall(numbered(3));
		const phone = await site.member("pobi");
		const wall = await Wall.open(site);
		await addPicture(site, wall.page, "사탕.png", [10, 10], "red");
		await wall.page.route("**/pictures/**", () => {});
		await wall.shows("podium", "사탕", await winnersOf(host, "/pick 1 사탕", "사탕"));
		const fetched = await phone.evaluate(() => performance.getEntries().map(({ name }) => name));
		assert.doesNotMatch(`${fetched}`, /pictures/);
	},
	WITH_PICTURES,
);

test("a switch puts each winner's group under their name, where the seal has given way", async (site) => {
	const host = await site.hall([]);
	await host.run("/import", "이름,부서", "김민수,영업팀", "이영희,개발팀", "/end");
	const wall = await Wall.open(site);
	const seal = wall.page.locator(".seal");
	assert.ok(await seal.isVisible());
	await host.run("/pick 2 사탕");
	await wall.shows("podium", "김민수", "이영희");
	assert.doesNotMatch(await wall.text(), /영업팀|nc 127/);
	assert.ok(await seal.isHidden());

	await flip(wall.page, "소속 표시");
	await wall.shows("podium", "김민수 영업팀", "이영희 개발팀");
	await wall.assertLegible();
	await host.run("/winners");
	await wall.shows("finale", "김민수 영업팀", "이영희 개발팀");
});
