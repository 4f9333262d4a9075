// A step often hides the button that was pressed. The keyboard's place then stays close by, and does
// not fall back to the top of the page.

/** @param {HTMLElement} element */
const isUsable = (element) => element.getClientRects().length > 0 && !element.matches(":disabled");

export function keepFocusNear() {
	/** What has the focus, and then all that is around it. @type {HTMLElement[]} */
	let path = [];

	function mend() {
		const [focused, ...around] = path;
		if (!focused || isUsable(focused)) return;
		path = [];
		if (![focused, document.body].some((it) => it === document.activeElement)) return;
		// A box takes it rather than another button, so that a second Enter does nothing unmeant.
		const box = around.find((it) => it.matches("section, details, main") && isUsable(it));
		box?.setAttribute("tabindex", "-1");
		box?.focus({ preventScroll: true });
	}

	addEventListener("focusin", (event) => {
		path = event.composedPath().filter((it) => it instanceof HTMLElement);
	});
	const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "disabled"] };
	new MutationObserver(() => path.length > 0 && requestAnimationFrame(mend)).observe(
		document.body,
		changes,
	);
}
