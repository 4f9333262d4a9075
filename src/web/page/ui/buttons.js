// Buttons, and the one rule that makes a double tap a single action.

import { h, set } from "./dom.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 32;

/** @param {EventTarget | null} target */
const controlOf = (target) =>
	target instanceof Element ? target.closest("button, summary, a") : null;

/** @param {MouseEvent} first @param {Element} tapped What it fell on. @param {MouseEvent} second */
function isDoubleTap(first, tapped, second) {
	const control = controlOf(second.target);
	if (tapped.matches(".repeating") && control?.matches(".repeating")) return false;
	const hasStayed = controlOf(document.elementFromPoint(first.clientX, first.clientY)) === tapped;
	// Nothing has moved, so a tap on a neighbour is meant for it.
	if (hasStayed && control !== tapped) return false;
	const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
	return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

/**
 * The first tap of two often moves something else under the finger, so a second tap is dropped by
 * where and when it falls, whatever it falls on.
 */
export function ignoreSecondTaps() {
	/** @type {{click: MouseEvent, control: Element} | undefined} */
	let last;
	/** @param {MouseEvent} click */
	const check = (click) => {
		const isFromKeyboard = click.detail === 0;
		const control = controlOf(click.target);
		if (isFromKeyboard || !control) return;
		if (last && isDoubleTap(last.click, last.control, click)) {
			click.preventDefault();
			click.stopPropagation();
		} else {
			last = { click, control };
		}
	};
	addEventListener("click", check, { capture: true });
}

/**
 * It is deaf until `onClick` is done, so impatience on a slow network acts only once.
 * @param {Node | string} label
 * @param {() => unknown} onClick
 */
export function button(label, onClick, className = "") {
	const element = h("button", { type: "button", class: className }, label);
	element.addEventListener("click", async () => {
		if (element.hasAttribute("aria-disabled")) return;
		set(element, { "aria-disabled": true });
		try {
			await onClick();
		} finally {
			element.removeAttribute("aria-disabled");
		}
	});
	return element;
}

/**
 * A button on which every tap counts, however soon it follows another.
 * @param {string} label
 * @param {() => unknown} onClick
 */
export const repeatingButton = (label, onClick, className = "") =>
	button(label, () => void onClick(), `repeating ${className}`);

/** An on/off switch, which only shows what its owner tells it. */
export class Switch {
	isOn = false;

	/** @param {string} label @param {(isOn: boolean) => unknown} onFlip */
	constructor(label, onFlip) {
		this.element = button(label, () => onFlip(!this.isOn), "switch");
		set(this.element, { role: "switch", "aria-checked": false });
	}

	/** @param {boolean} isOn */
	show(isOn) {
		this.isOn = isOn;
		set(this.element, { "aria-checked": isOn });
	}
}

/** A few buttons of which one is chosen. */
export class Choice {
	#buttons;

	/**
	 * @param {string} label
	 * @param {Record<string, string>} options The label of each value.
	 * @param {(value: string) => unknown} onChoose
	 */
	constructor(label, options, onChoose) {
		this.#buttons = Object.entries(options).map(([value, text]) =>
			set(
				button(text, () => onChoose(value)),
				{ value },
			),
		);
		this.element = h("div", { class: "choice", role: "group", "aria-label": label });
		this.element.append(...this.#buttons);
	}

	/** @param {string} value */
	show(value) {
		for (const option of this.#buttons) set(option, { "aria-pressed": option.value === value });
	}
}
