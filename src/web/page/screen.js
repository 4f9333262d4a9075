// The page of a projector.

import { roomInAddress } from "./connection/address.js";
import { Connection } from "./connection/connection.js";
import { keepAdmitted } from "./projector/admission.js";
import { keepAwake } from "./projector/awake.js";
import { projectorView } from "./projector/view.js";
import { Room } from "./state/room.js";
import { ignoreSecondTaps } from "./ui/buttons.js";
import { words } from "./words/words.js";

const connection = new Connection();
const room = new Room(connection);

ignoreSecondTaps();
document.title = `${roomInAddress()} · ${words.title}`;
document.body.append(projectorView(room));
keepAdmitted(connection);
keepAwake();
connection.open();
document.documentElement.classList.add("started");
