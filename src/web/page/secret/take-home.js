// Ways to take an envelope home, where the server cannot be reached.

import { button } from "../ui/buttons.js";
import { h, row } from "../ui/dom.js";
import { copy, download } from "../ui/keep.js";
import { words } from "../words/secret.js";
import { contentsOf } from "./letter.js";

/** @typedef {{text: string, size: number, isBold?: boolean}} Paragraph Its size is in pixels. */

const WIDTH = 720;
const MARGIN = 48;
const QR_SIZE = 320;
const LINE_HEIGHT = 1.45;

/**
 * Breaks between words, and inside only those that are longer than a line.
 * @param {string} text
 * @param {(line: string) => boolean} fits
 */
function wrap(text, fits) {
	const lines = [""];
	for (const piece of text.split(/( )/).flatMap((word) => (fits(word) ? word : [...word]))) {
		if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
		else lines.push(piece);
	}
	return lines.map((line) => line.trim());
}

/**
 * @param {Paragraph[]} paragraphs
 * @param {HTMLImageElement} [qrCode]
 * @returns {Promise<Blob | null>}
 */
function pictureOf(paragraphs, qrCode) {
	const canvas = h("canvas", { width: WIDTH });
	const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
	const { fontFamily } = getComputedStyle(document.body);
	let bottom = MARGIN;
	const lines = paragraphs.flatMap(({ text, size, isBold }) => {
		const font = `${isBold ? 700 : 400} ${size}px ${fontFamily}`;
		pen.font = font;
		bottom += MARGIN / 4;
		const wrapped = wrap(text, (line) => pen.measureText(line).width <= WIDTH - 2 * MARGIN);
		return wrapped.map((line) => ({ line, font, y: (bottom += size * LINE_HEIGHT) }));
	});
	canvas.height = bottom + MARGIN + (qrCode ? QR_SIZE + MARGIN / 2 : 0);
	pen.fillStyle = "#fff";
	pen.fillRect(0, 0, WIDTH, canvas.height);
	Object.assign(pen, { fillStyle: "#1d1b2b", textAlign: "center", textBaseline: "bottom" });
	for (const { line, font, y } of lines) {
		pen.font = font;
		pen.fillText(line, WIDTH / 2, y);
	}
	if (qrCode) pen.drawImage(qrCode, (WIDTH - QR_SIZE) / 2, bottom + MARGIN / 2, QR_SIZE, QR_SIZE);
	return new Promise((done) => canvas.toBlob(done));
}

/**
 * @param {import("../connection/events.js").Events["envelope"]} envelope
 * @param {import("../state/room.js").Room} room
 * @param {import("./links.js").Links} links
 */
export function takeHome(envelope, room, links) {
	const { id, code } = envelope;
	const [label, result] = contentsOf(envelope);
	const own = code ? { name: room.me, code } : undefined;
	/** @param {string} link @returns {Paragraph[]} */
	const paragraphs = (link) => [
		{ text: words.drawTitle(room.name, id), size: 28 },
		{ text: label, size: 32 },
		{ text: result, size: 64, isBold: true },
		...(code
			? [
					{ text: words.codeIs(code), size: 36, isBold: true },
					{ text: words.keepCode, size: 24 },
				]
			: []),
		{ text: link, size: 24 },
	];

	function copyText() {
		const link = own ? links.urlOf(own) : links.roomUrl;
		copy(
			paragraphs(link)
				.map(({ text }) => text)
				.join("\n"),
		);
	}

	async function savePicture() {
		// Nobody would type the whole link from a picture, so that is in its QR code.
		const qrCode = own && (await links.qrCodeOf(own));
		const picture = await pictureOf(paragraphs(decodeURI(links.roomUrl)), qrCode);
		if (picture) download(`sadari-envelope-${id}.png`, "image/png", picture);
	}

	return row(button(words.copyEnvelope, copyText), button(words.savePicture, savePicture));
}
