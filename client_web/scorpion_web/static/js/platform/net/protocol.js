/**
 * The types of the socket's messages. docs/protocol.md is the reference.
 *
 * @import { Board, Rules } from "../../rules/board.js"
 * @import { Party, Reacted } from "./party-protocol.js"
 *
 * @typedef {{id: string, name: string, kind: "guest" | "member" | "bot", deleted?: boolean, banned?: boolean}} Player
 * @typedef {{value: number, provisional: boolean}} Rating
 * @typedef {{before: number, after: number, provisional: boolean}} RatingChange
 * @typedef {"solo" | "daily" | "friend" | "quick" | "bot" | "ghost" | "party"} Mode
 * @typedef {"open" | "blind"} Boards
 * @typedef {"solved" | "time" | "resigned" | "abandoned" | "aborted"} Reason
 * @typedef {"chosen_deal" | "repeat" | "hint" | "bot" | "too_fast" | "late" | "offline" | "practice"} Unranked
 * @typedef {"pair_limit" | "other_race"} Unrated
 * @typedef {"winnable" | "unwinnable" | "unknown"} Verdict
 */

/**
 * @typedef {object} Result
 * @property {number | null} winner
 * @property {Reason} reason
 * @property {string | null} seed
 * @property {number | null} score
 * @property {RatingChange[] | null} ratings
 */

/**
 * @typedef {object} Seat
 * @property {Player | null} player
 * @property {boolean} ready
 * @property {number | null} away_ms
 * @property {boolean} rematch
 * @property {number} n
 * @property {number} moves
 * @property {number} progress
 * @property {number} best
 * @property {number | null} place
 * @property {Board | null} board
 * @property {{move: string, turned: string[]}[] | null} line
 * @property {number | null} level
 * @property {boolean} ghost
 * @property {Rating | null} rating
 */

/**
 * @typedef {object} Race
 * @property {"race"} type
 * @property {string} race
 * @property {"waiting" | "countdown" | "running" | "finished"} status
 * @property {Mode} mode
 * @property {Rules} rules
 * @property {Boards} boards
 * @property {string | null} grade
 * @property {string | null} day
 * @property {boolean} ranked
 * @property {Unranked | null} unranked
 * @property {boolean} rated
 * @property {Unrated | null} unrated
 * @property {boolean} listed
 * @property {boolean} [open]
 * @property {boolean} chosen
 * @property {boolean} proved
 * @property {boolean} played_on
 * @property {number | null} leader
 * @property {number | null} you
 * @property {string | null} invite
 * @property {string | null} commitment
 * @property {number} clock_ms
 * @property {number | null} limit_ms
 * @property {number | null} [ends_ms] The time limit, or sooner once somebody has won.
 * @property {Board | null} opening
 * @property {Seat[]} seats
 * @property {number} spectators
 * @property {number | null} delay_ms
 * @property {Result | null} result
 * @property {number | null} aborted_by
 * @property {string | null} next
 * @property {string | null} [party]
 * @property {string} [ref]
 */

/**
 * @typedef {object} Acted
 * @property {"acted" | "replayed"} type
 * @property {string} race
 * @property {number} seat
 * @property {number} n
 * @property {string | null} move
 * @property {Board | null} board
 * @property {number} moves
 * @property {number} progress
 * @property {number} best
 */

/**
 * @typedef {{type: "hint", race: string, move: string | null, undo: number, verdict: Verdict}} Hint
 * @typedef {{text: string, cards: string[], steps: string[]}} Why
 * @typedef {{type: "mistake", race: string, n: number, line: string[], why: Why | null}} Mistake
 * @typedef {{type: "error", code: string, message: string, reason: string, params: Record<string, unknown>,
 *   race?: string, party?: string, n?: number, ref?: string}} Refused
 * @typedef {{seat: number} & Pick<Seat, "progress" | "best" | "place" | "moves" | "away_ms">} Standing
 * @typedef {{type: "standings", race: string, seats: Standing[], leader: number | null,
 *   ends_ms: number | null}} Standings
 * @typedef {Race | Party | Reacted | Standings | Acted | Hint | Mistake | Refused
 *   | {type: "welcome", player: Player | null}
 *   | {type: "audience", race: string, spectators: number}
 *   | {type: "seeking", rules: Rules | null, rated: boolean, waited_ms: number}
 *   | {type: "offer", level: number}
 *   | {type: "unsought", reason: "elsewhere" | "racing"}
 *   | {type: "changed", what: string}
 *   | {type: "lobby", lobby: import("./replies.js").Lobby | null}
 *   | {type: "pong"}} ServerMessage
 */

/**
 * The fields of `create`.
 * @typedef {object} Order
 * @property {"none" | "friend" | "bot" | "ghost"} opponent
 * @property {string} [rules]
 * @property {string} [boards]
 * @property {number} [level]
 * @property {boolean} [sparring]
 * @property {number} [limit_s]
 * @property {boolean} [listed]
 * @property {boolean} [open]
 * @property {string} [grade]
 * @property {string} [seed]
 * @property {boolean} [any_shuffle]
 * @property {boolean} [daily]
 * @property {string} [day]
 * @property {boolean} [practice]
 * @property {{race: string, seat?: number, n?: number}} [source]
 */

/** A racer who has been away for this long may lose by a claim. */
export const CLAIM_AFTER_MS = 60_000;

export const SUBPROTOCOL = "scorpion.v1.json";
