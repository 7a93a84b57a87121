/**
 * The types of the HTTP replies. docs/http-api.md is the reference.
 *
 * @import { Rules } from "../../rules/board.js"
 * @import { Format } from "./party-protocol.js"
 * @import { Boards, Mode, Player, Rating, Reason, Result, Verdict, Why } from "./protocol.js"
 *
 * @typedef {{level: number, name: string, seconds: number, rating: number, mean_actions: number}} Level
 * @typedef {{public_url: string | null, bots: boolean, races_need_account: boolean, levels: Level[],
 *   now: number, contact: string | null}} Server
 * @typedef {{race: string, mode: Mode, rules: Rules, status: string, day: string | null,
 *   created_at: number}} OpenGame
 * @typedef {{party: string, host: Player, status: string, format: Format, target: number, rules: Rules, round: number,
 *   members: number, size: number, starts_at: number | null}} ListedParty
 * @typedef {{player: Player | null, rating: Rating | null, moderator: boolean, games: OpenGame[], parties: ListedParty[],
 *   server: Server, has_recovery_code: boolean, ban: {why: string} | null, renames?: Rename[]}} Me
 * @typedef {{at: number, player: Player, old_name: string, why: string}} Rename
 * @typedef {{player: Player, has_token: boolean, banned: boolean}} OwnedBot
 *
 * @typedef {{race: string, mode: Mode, rules: Rules, boards: Boards, rated: boolean,
 *   players: Player[]}} LiveRace
 * @typedef {{race: string, player: Player, rules: Rules, boards: Boards, limit_ms: number}} Challenge
 * @typedef {{kind: "live" | "ended" | "replay" | "recording", race: string | null, rules: Rules, deal: string[],
 *   seats: {player: Player, ghost: boolean, actions: [string, number][]}[], winner: number | null}} Featured
 * @typedef {{online: number, challenges: Challenge[], parties: ListedParty[], races: LiveRace[], version: string,
 *   featured?: Featured}} Lobby
 * @typedef {{race: string, seat: number, player: Player, rules: Rules, clock_ms: number}} GhostOffer
 *
 * @typedef {{seed: string, grade: string}} OfflineDeal
 *
 * @typedef {{move: string, at_ms: number}} Action
 * @typedef {{player: Player | null, level: number | null, ghost: boolean, place: number | null,
 *   actions: Action[]}} RecordedSeat
 * @typedef {{race: string, mode: Mode, rules: Rules, boards: Boards, rated: boolean, day: string | null,
 *   seed: string | null, commitment: string | null, deal: string[], clock_ms: number, finished_at: number,
 *   played_on: boolean, offline: boolean, voided: boolean, result: Result, seats: RecordedSeat[]}} GameRecord
 * @typedef {{verdict: Verdict, lost: boolean, better: string | null, why?: Why | null, hindsight?: boolean,
 *   blame?: "mistake" | "risk" | "luck", odds?: number, best_odds?: number, best_move?: string,
 *   best_keeps?: boolean}} Judgement
 * @typedef {{verdict: Verdict, line: string[] | null, seats: ({actions: Judgement[]} | null)[]}} Analysis
 *
 * @typedef {{rank: number, player: Player, value: number, race: string | null, provisional: boolean}} Standing
 * @typedef {{rows: Standing[], you: Standing | null, more: boolean}} Leaderboard
 *
 * @typedef {{solo_played: number, solo_won: number, best_score: number | null, fastest_ms: number | null,
 *   races_played: number, races_won: number, races_drawn: number, streak: number, best_streak: number,
 *   daily_streak: number, best_daily_streak: number}} Stats
 * @typedef {{player: Player, created_at: number, owner: Player | null, rating: Rating | null, stats: Stats, banned: boolean,
 *   ratings: {at: number, value: number}[]}} Profile
 * @typedef {{beaten: number[], pace_ms: number}} Ladder
 * @typedef {{race: string, mode: Mode, rules: Rules, day: string | null, finished_at: number,
 *   outcome: "won" | "lost" | "drawn", reason: Reason, moves: number, clock_ms: number, score: number | null,
 *   ranked: boolean, voided: boolean, rating_change: number | null,
 *   opponent: Player | null, place: number | null}} PastGame
 * @typedef {{games: PastGame[], next: string | number | null}} History
 */

export {};
