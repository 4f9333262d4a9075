// The events of docs/protocol.md, as far as the page reads them. Only the type checker loads this.

/**
 * @typedef {object} Member
 * @property {string} name
 * @property {string} role
 * @property {boolean} connected
 * @property {boolean} added
 * @property {number} tickets
 * @property {string | null} group
 * @property {boolean} [listed]
 * @property {string} [listed_as]
 * @property {string} [address]
 */

/**
 * @typedef {object} Picture A ladder, or a part of a big one.
 * @property {string[]} names
 * @property {string[]} rungs
 * @property {(string | null)[]} bottom A covered reward is null.
 * @property {number} first
 * @property {number} total
 * @property {number} [placed] How many rows hold rungs that players placed.
 */

/**
 * @typedef {object} Reveal
 * @property {Result[]} results
 * @property {string[]} blanks
 * @property {Tally[]} [counts] Only in a summary, which may leave names out.
 * @property {number} [omitted]
 * @property {boolean} [own] The players revealed themselves.
 * @property {boolean} [by_reward] The host asked who got a reward.
 * @property {string[]} [latest] In a replay, whom the latest reveal was about.
 */

/**
 * @typedef {object} Receipt
 * @property {number} format
 * @property {string} [kind]
 * @property {string} commitment
 * @property {string} secret
 * @property {string[]} names
 * @property {string[]} rewards
 * @property {string[]} results
 * @property {string[]} [blanks]
 * @property {number[]} [tickets]
 * @property {string[]} [groups]
 * @property {Rung[]} [placed]
 * @property {Word} [word]
 * @property {number[][]} [apart] Sets of columns.
 * @property {number[][]} [earlier]
 * @property {string[]} [removed] Who was taken out of a ring.
 * @property {boolean} [void]
 */

/**
 * @typedef {{name: string, reward: string}} Result
 * @typedef {{reward: string, count: number}} Tally
 * @typedef {Tally & {names: string[], isBlank?: boolean}} Group
 * @typedef {{name: string, gap: number}} Rung
 * @typedef {{name: string, text: string}} Word
 * @typedef {{id: number, name: string, reward: string, forfeited: boolean, won_as?: string,
 *   listed_as?: string, group?: string}} Win
 * @typedef {{id: number, reward: string, blank?: boolean, forfeited?: boolean}} OwnResult
 * @typedef {{id: number, time: string, winners: Group[], omitted: number, void?: boolean}} PastDraw
 * @typedef {{code: string, text: string, away?: boolean, near?: string[],
 *   mayHaveArrived?: boolean}} Fault
 * @typedef {Tally & {left: number}} Prize
 * @typedef {{id: number, kind: string, count: number}} Secret Its kind is `ring` or `secret`.
 */

/**
 * @typedef {{what: "draw", id: number, void: boolean}
 *   | {what: "bridge", success: boolean, attempts: number, name: string | null}
 *   | {what: "sealed", id: number}
 *   | {what: "cancelled", reason: string}} Last What a room did last.
 */

/**
 * @typedef {object} Notice The keys after `text` belong to the notices that are named with them.
 * @property {string} id
 * @property {string} text
 * @property {string} [name] `turn_missed`, `word_missed`, `envelope_handed`, `envelope_resealed`
 * @property {boolean} [changed] `envelope_hint`
 * @property {{giver: string, receiver: string}[]} [changes] `ring_changed`, `ring_as_given`
 * @property {string[]} [removed] `ring_changed`, `ring_as_given`
 * @property {boolean} [round_lost] `restart_hint`
 * @property {string[]} [near] `now_listed_hint`
 * @property {number} [opened] `envelopes_hint`
 * @property {number} [count] `envelopes_hint`
 */

/**
 * @typedef {object} Events
 * @property {{}} open The page's own: a connection was made.
 * @property {{}} lost The page's own: the connection is gone.
 * @property {{id: string, text: string}} prompt
 * @property {{}} prompt_withdrawn
 * @property {Fault} error
 * @property {Notice} notice
 * @property {{}} pong
 * @property {{reason: string, text: string}} bye
 * @property {{rooms: {room: string, count: number, host: string | null}[]}} rooms
 * @property {{resume: string}} resume
 * @property {{screen_code?: string, room: string, name: string | null, resume: string | null,
 *   role: string, host: string | null, count: number, commitment: string, locked: boolean,
 *   seeded: boolean, list?: boolean, last?: Last, secret?: Secret}} welcome
 * @property {{near: string[]}} not_listed
 * @property {{code: string}} screen_code
 * @property {{joined: string[], left: string[], staying?: string[], more: number,
 *   count: number, host: string | null}} roster
 * @property {{members: Member[]}} members
 * @property {{name: string, role: string, count: number}} role
 * @property {{role: string}} roles
 * @property {{from: string, to: string}} renamed
 * @property {{added: number}} added
 * @property {{added: number, skipped: {row: number}[]}} imported
 * @property {{locked: boolean, list?: boolean}} lock
 * @property {{repeat: string, save: boolean, chat?: boolean, title?: string | null}} rules
 * @property {{from: string, text: string}} chat
 * @property {{rewards: number, players: number, next_players: number}} count
 * @property {{state: string, count: number, kind?: string, reason?: string,
 *   next_commitment?: string}} round
 * @property {{names: string[], total: number, rewards: Tally[], gaps: number}} opened
 * @property {Rung} rung
 * @property {{terms: string, word_from: string | null, seconds?: number}} terms
 * @property {Word} word
 * @property {Picture & {prizes?: Tally[]}} ladder
 * @property {Picture & {name: string}} trace
 * @property {{rewards: {column: number, reward: string}[]}} uncovered
 * @property {Reveal & {total: number, id?: number}} results
 * @property {{id: number, next_commitment: string, repeats?: number}} finished
 * @property {{receipt: Receipt}} receipt
 * @property {{draws: PastDraw[], more?: boolean}} history
 * @property {{wins: Win[], sitting_out?: string[]}} winners
 * @property {{results: OwnResult[]}} mine
 * @property {{id: number, name: string, reward: string}} forfeited
 * @property {{}} reset
 * @property {{what: string, ids: number[]}} undone
 * @property {{what: string, ids: number[]}} redone
 * @property {{prizes: Prize[]}} prizes
 * @property {{reward: string | null, left: number, groups?: string[]}} up_next
 * @property {{sets: string[][]}} apart
 * @property {Secret & {commitment: string, next_commitment: string}} sealed
 * @property {{id: number, kind: string, name: string, reward: string, openings: number,
 *   code?: string}} envelope
 * @property {{id: number, kind: string, opened: string[], waiting: string[]}} envelopes
 * @property {{names: string[], total: number, length: number}} bridge_started
 * @property {{name: string, attempt: number, seconds?: number, fall?: Events["bridge"]}} turn
 * @property {{up: string[], down: string[], name?: string | null, seconds?: number}} bridge
 * @property {{success: boolean, attempts: number, name?: string | null}} bridge_result
 */

/** @typedef {Partial<Events>} Reply The last event of each type in the answer to a line. */

export {};
