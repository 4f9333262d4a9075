// The room and an envelope, as they are written in addresses.

export const LOBBY = "lobby";

/** @param {string} room */
export const pathOf = (room) => `/r/${encodeURIComponent(room)}`;

export function roomInAddress() {
	const written = location.pathname.split("/")[2] || LOBBY;
	try {
		return decodeURIComponent(written);
	} catch {
		// The server then says what is wrong with it.
		return written;
	}
}

/**
 * The end of a link to an envelope. A browser sends no fragment, so no log or preview sees the code.
 * @param {import("./events.js").Invitation} invitation
 */
export const fragmentOf = ({ name, code }) => `${new URLSearchParams({ name, code })}`;

export function invitationInAddress() {
	const fragment = new URLSearchParams(location.hash.slice(1));
	const [name, code] = [fragment.get("name"), fragment.get("code")];
	return name && code ? { name, code } : undefined;
}
