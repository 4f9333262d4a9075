// Everything that only a host needs. A guest's browser never downloads it.

// With this the bundler keeps all that the tools share with the page in the page's one file.
import "../main.js";
import { drawPanel } from "./draw-panel.js";
import { listImport } from "./list-import.js";
import { openControls } from "./open-controls.js";
import { ownPartQuestion } from "./own-part.js";
import { personActions } from "./person-actions.js";
import { keepCodeCard } from "./room-code.js";
import { roomSettings } from "./room-settings.js";
import { undoButtons } from "./undo.js";

/**
 * @param {import("../stage/show.js").Show} show
 * @param {import("../panels/host-places.js").HostPlaces} places
 */
export function install(show, places) {
	const { room } = show;
	const drawing = [drawPanel(show), undoButtons(show)];
	places.drawing.append(ownPartQuestion(room), keepCodeCard(room), ...drawing);
	places.opening.append(openControls(show));
	places.person.append(personActions(room, places));
	places.list.append(listImport(room));
	places.settings.append(roomSettings(room));
	room.changed();
}
