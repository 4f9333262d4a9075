// Everything that only a host needs. A guest's browser never downloads it.

// With this the bundler keeps all that the tools share with the page in the page's one file.
import "../main.js";
import { drawPanel } from "./draw-panel.js";
import { listImport } from "./list-import.js";
import { openControls } from "./open-controls.js";
import { personActions } from "./person-actions.js";
import { roomSettings } from "./room-settings.js";
import { secretControls } from "./secret.js";
import { Undo } from "./undo.js";

/**
 * @param {import("../stage/show.js").Show} show
 * @param {import("../panels/host-places.js").HostPlaces} places
 */
export function install(show, places) {
	const { room } = show;
	const undo = new Undo(show);
	const list = listImport(room);
	places.drawing.append(list.question, drawPanel(show, undo), undo.element);
	places.opening.append(openControls(show));
	places.secret.append(secretControls(room, undo));
	places.person.append(personActions(room, places, undo));
	places.list.append(list.element);
	places.settings.append(roomSettings(room, undo));
	room.changed();
}
