// The few things that the page asks over HTTP rather than over its WebSocket.

import { pathOf } from "./address.js";

const PATIENCE_MS = 30_000;

/**
 * The body of an answer, whatever its status, or nothing if none came.
 * @template Body
 * @param {string} path
 * @param {RequestInit | undefined} options
 * @param {(response: Response) => Promise<Body>} read
 */
async function fetchBody(path, options, read) {
	const controller = new AbortController();
	const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
	try {
		return await read(await fetch(path, { ...options, signal: controller.signal }));
	} catch {
		return undefined;
	} finally {
		clearTimeout(timer);
	}
}

/** @param {string} path @param {RequestInit} [options] */
export const fetchJson = (path, options) => fetchBody(path, options, (it) => it.json());

/** @param {string} path @param {RequestInit} [options] */
export const fetchText = (path, options) => fetchBody(path, options, (it) => it.text());

/**
 * @param {string} room
 * @returns {Promise<{url: string, nc: string, join: string, uptime_ms: number,
 *   host_key: boolean, local_url?: string} | undefined>}
 */
export const fetchInvitation = (room) => fetchJson(`${pathOf(room)}/invitation`);
