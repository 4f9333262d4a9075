// The room as it is written in addresses.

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
