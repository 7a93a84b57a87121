/**
 * The types of the messages about parties and reactions. docs/protocol.md is the reference.
 *
 * @import { Rules } from "../../rules/board.js"
 * @import { Boards, Player } from "./protocol.js"
 *
 * @typedef {"points" | "wins" | "knockout"} Format
 * @typedef {"hello" | "luck" | "wow" | "oops" | "laugh" | "clap"} Reaction
 * @typedef {{type: "reacted", player: string, reaction: Reaction, race?: string, party?: string}} Reacted
 */

/**
 * @typedef {object} Member
 * @property {Player} player
 * @property {number} points
 * @property {number} wins
 * @property {boolean} out
 * @property {number | null} out_in
 * @property {boolean} missed
 * @property {boolean} away
 * @property {boolean} gone
 * @property {boolean} plays
 * @property {number | null} level
 * @property {number | null} rank
 * @property {{place: number, points: number} | null} last
 */

/**
 * @typedef {object} PartySettings
 * @property {Format} format
 * @property {number} target
 * @property {Rules} rules
 * @property {string} grade
 * @property {Boards} boards
 * @property {number} limit_s
 * @property {number} grace_s
 * @property {boolean} listed
 * @property {number | null} starts_at
 * @property {number} size
 */

/**
 * @typedef {object} PartyState
 * @property {"party"} type
 * @property {string} party
 * @property {string | null} code
 * @property {string} host
 * @property {"waiting" | "racing" | "finished"} status
 * @property {number} round
 * @property {string | null} race
 * @property {string[]} rounds
 * @property {string[]} voided
 * @property {Member[]} members
 * @property {string[] | null} winners
 * @property {boolean} locked
 * @property {number | null} next_round_ms
 * @property {number | null} walkover_ms
 * @property {string | null} next
 * @property {string} [ref]
 *
 * @typedef {PartyState & PartySettings} Party
 * @typedef {PartySettings & {plays: boolean}} PartyChoices The fields of `host` and `configure`.
 */

export {};
