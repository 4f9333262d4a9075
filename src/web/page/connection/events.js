// The events of docs/protocol.md, as far as the page reads them. Only the type checker loads this.

/**
 * @typedef {{name: string, role: string, connected: boolean, added: boolean, address?: string}} Member
 * @typedef {{names: string[], rungs: string[], bottom: string[], first: number, total: number}} Picture
 * @typedef {{name: string, reward: string}} Result
 * @typedef {{reward: string, count: number, names: string[]}} Group
 * @typedef {{id: number, time: string, winners: Group[], omitted: number}} PastDraw
 */

/**
 * @typedef {object} Events
 * @property {{}} open The page's own: a connection was made.
 * @property {{id: string, text: string}} prompt
 * @property {{}} prompt_withdrawn
 * @property {{code: string, text: string}} error
 * @property {{id: string, text: string}} notice
 * @property {{}} pong
 * @property {{reason: string, text: string}} bye
 * @property {{up: string[], down: string[]}} bridge
 * @property {{success: boolean, attempts: number}} bridge_result
 * @property {{rooms: {room: string, count: number}[]}} rooms
 * @property {{room: string, name: string | null, resume: string | null, role: string,
 *   host: string | null, count: number, commitment: string, locked: boolean, seeded: boolean}} welcome
 * @property {{joined: string[], left: string[], more: number, count: number, host: string | null}} roster
 * @property {{members: Member[]}} members
 * @property {{name: string, role: string, count: number}} role
 * @property {{added: number}} added
 * @property {{locked: boolean}} lock
 * @property {{from: string, text: string}} chat
 * @property {{rewards: number, players: number, next_rewards: number, next_players: number}} count
 * @property {{state: string, count: number, next_commitment?: string}} round
 * @property {Picture} ladder
 * @property {Picture & {name: string}} trace
 * @property {{results: Result[], blanks: string[], counts?: Omit<Group, "names">[], omitted?: number}} results
 * @property {{id: number, next_commitment: string}} finished
 * @property {{receipt: object}} receipt
 * @property {{draws: PastDraw[]}} history
 */

/** @typedef {Partial<Events>} Reply The last event of each type that came while a line was answered. */

export {};
