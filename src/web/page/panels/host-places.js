// The places where the host's tools go. The tools are loaded when this page first becomes the host.

import { h, stack } from "../ui/dom.js";
import { loadLater } from "../ui/later.js";

export class HostPlaces {
	/** Under the stage. */
	drawing = stack();
	/** Under an open ladder. */
	opening = stack();
	/** Under the list of people. */
	person = stack();
	/** Among the folds. */
	list = h("div");
	settings = h("div");
	/** Whom the host has tapped in the list of people. */
	chosen = "";
	#isAskedFor = false;

	/** @param {import("../stage/show.js").Show} show */
	constructor(show) {
		const { room } = show;
		const places = [this.drawing, this.opening, this.person, this.list, this.settings];
		const update = async () => {
			for (const place of places) place.hidden = !room.isHost;
			if (!room.isHost || this.#isAskedFor) return;
			this.#isAskedFor = true;
			const tools = await loadLater(
				room.connection,
				() => import("../host/tools.js"),
				this.drawing,
			);
			tools?.install(show, this);
		};
		room.watchFor(() => [room.isHost], update);
	}
}
