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
 * @property {string} time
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
 * @typedef {Tally & {names: string[], forfeited?: string[]}} Winners
 * @typedef {{name: string, gap: number}} Rung
 * @typedef {{name: string, text: string}} Word
 * @typedef {{id: number, name: string, reward: string, forfeited: boolean, won_as?: string,
 *   listed_as?: string, group?: string}} Win
 * @typedef {{id: number, reward: string, blank?: boolean, forfeited?: boolean,
 *   kind?: string}} OwnResult
 * @typedef {{id: number, kind: string, time: string, winners: Winners[], omitted: number,
 *   void?: boolean}} PastDraw
 * @typedef {Tally & {left: number, groups?: string[]}} Prize
 * @typedef {{what: string, text: string, ids?: number[]}} Step Its text is only its name.
 * @typedef {{count?: number, size?: number, names?: string[], mix: boolean, new: boolean}} Teams
 * @typedef {{what: string, by: string, time: string}} Happening What was done to an envelope.
 * @typedef {{name: string, code: string}} Invitation
 * @typedef {{id: number, kind: string, count: number}} Secret Its kind is `ring` or `secret`.
 */

/**
 * @typedef {{what: "draw", id: number, void: boolean}
 *   | {what: "bridge", success: boolean, attempts: number, name: string | null}
 *   | {what: "sealed", id: number}
 *   | {what: "cancelled", reason: string}} Last What a room did last.
 */

/**
 * @typedef {object} Fault Its `text` is left out, since that may advise typing a command.
 * @property {string} code
 * @property {string} brief
 * @property {string} [cause] Finer than the code.
 * @property {boolean} [away]
 * @property {string[]} [near]
 * @property {number} [players]
 * @property {number} [rewards]
 * @property {string[]} [prizes]
 */

/**
 * @typedef {object} Notice The keys after `brief` belong to the notices that are named with them.
 * @property {string} id
 * @property {string} brief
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
 * @property {{id: string}} prompt
 * @property {{}} prompt_withdrawn
 * @property {Fault} error
 * @property {Notice} notice
 * @property {{}} pong
 * @property {{reason: string, text: string}} bye
 * @property {{rooms: {room: string, count: number, host: string | null, saved: boolean}[]}} rooms
 * @property {{resume: string, started_ms: number}} resume
 * @property {{screen_code?: string, room: string, name: string | null, resume: string | null,
 *   role: string, host: string | null, count: number, commitment: string, locked: boolean,
 *   seeded: boolean, list?: boolean, last?: Last, secret?: Secret, owner?: string,
 *   owns?: boolean, standing_in?: boolean}} welcome
 * @property {{name: string, code?: string}} owner
 * @property {{near: string[]}} not_listed
 * @property {{code: string}} screen_code
 * @property {{joined: string[], left: string[], staying?: string[], more: number,
 *   count: number, host: string | null, standing_in?: boolean}} roster
 * @property {{members: Member[]}} members
 * @property {{name: string, role: string, count: number}} role
 * @property {{role: string}} roles
 * @property {{from: string, to: string}} renamed
 * @property {{added: number}} added
 * @property {{added: number, skipped: {row: number}[]}} imported
 * @property {{locked: boolean, list?: boolean}} lock
 * @property {{repeat: string, save: boolean, chat?: boolean, title?: string | null,
 *   envelopes?: string, teams?: Teams, roles?: string}} rules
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
 * @property {{undo: Step | null, redo: Step | null, own_draws?: number[]}} undoable
 * @property {{prizes: Prize[]}} prizes
 * @property {{reward: string | null, left: number, groups?: string[]}} up_next
 * @property {{sets: string[][]}} apart
 * @property {Secret & {commitment: string, next_commitment: string, dealt?: Tally[]}} sealed
 * @property {{id: number, kind: string, name: string, reward: string, openings: number,
 *   code?: string, story?: Happening[]}} envelope
 * @property {{id: number, kind: string, opened: string[], waiting: string[],
 *   invitations?: Invitation[], removed?: string[], reopened?: string[], dealt?: Tally[]}} envelopes
 * @property {{names: string[], total: number, length: number}} bridge_started
 * @property {{name: string, attempt: number, seconds?: number, fall?: Events["bridge"]}} turn
 * @property {{up: string[], down: string[], name?: string | null, seconds?: number}} bridge
 * @property {{success: boolean, attempts: number, name?: string | null}} bridge_result
 */

export {};
