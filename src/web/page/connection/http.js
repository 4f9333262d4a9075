// The few things that the page asks over HTTP rather than over its WebSocket.

import { pathOf } from "./address.js";

const PATIENCE_MS = 30_000;

/**
 * The JSON of an answer, whatever its status, or nothing if none came.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function fetchJson(path, options) {
	const controller = new AbortController();
	const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
	try {
		const response = await fetch(path, { ...options, signal: controller.signal });
		return await response.json();
	} catch {
		return undefined;
	} finally {
		clearTimeout(timer);
	}
}

/**
 * @param {string} room
 * @returns {Promise<{url: string, nc: string, join: string, uptime_ms: number,
 *   host_key: boolean, local_url?: string} | undefined>}
 */
export const fetchInvitation = (room) => fetchJson(`${pathOf(room)}/invitation`);
