// SHA-256 in hex, and the order of such digits.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();

/** `crypto.subtle` does not exist on plain http://. @param {string} text */
export const hash = (text) => bytesToHex(sha256(encoder.encode(text)));

/** @param {string} a @param {string} b */
export const byDigits = (a, b) => Number(a > b) - Number(a < b);

/** @param {string} a @param {string} b */
export const byBytes = (a, b) =>
	byDigits(bytesToHex(encoder.encode(a)), bytesToHex(encoder.encode(b)));
