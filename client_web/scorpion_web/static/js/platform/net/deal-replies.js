/**
 * What the HTTP API says of deals that many play. docs/http-api.md is the reference.
 *
 * @import { Rules } from "../../rules/board.js"
 * @import { Player } from "./protocol.js"
 *
 * @typedef {{outcome: "won" | "solved" | "playing" | "voided" | "tried", race: string, time_ms: number | null}} OwnDay
 * @typedef {{players: number, wins: number, bar_ms: number, bars: number[]}} Spread
 * @typedef {{day: string, spread: Spread, you: OwnDay | null, rank: number | null, streak: number}} Day
 * @typedef {{rank: number, player: Player, time_ms: number | null, best: number | null}} Try
 * @typedef {{players: number, rows: Try[], you: Try | null, first_try: string | null}} Tries
 */

/**
 * @typedef {object} Month
 * @property {string | null} first_day
 * @property {Record<string, OwnDay | null>} days Those that have a deal.
 * @property {number | null} rank Today's.
 * @property {number} streak
 * @property {number} best_streak
 */

/**
 * @typedef {object} Win
 * @property {number} seat
 * @property {Player} player
 * @property {Rules} rules
 * @property {string | null} day
 * @property {boolean} secret
 * @property {number | null} time_ms Null for a game that was played on from another.
 * @property {number | null} ghost_ms
 * @property {boolean} offline
 * @property {boolean} helped By a hint or the coach.
 * @property {boolean} first_try
 */

export {};
