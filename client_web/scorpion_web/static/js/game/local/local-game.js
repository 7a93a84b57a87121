/** A solo game that the browser judges by itself: a source for the table that needs no server. */

import { Channel } from "../../platform/base/channel.js";
import { isWon, progressOf } from "../../rules/board.js";
import { act, isAllowed, RESTART, startGame, UNDO } from "../../rules/game.js";

/**
 * @import { Race, Result, Seat } from "../../platform/net/protocol.js"
 * @import { Game } from "../../rules/game.js"
 * @import { Position } from "./position.js"
 *
 * @typedef {object} Log All that has happened in a game, as plain data from which it can be resumed.
 * @property {number} startedAt In Unix milliseconds.
 * @property {[ms: number, action: string][]} actions
 * @property {number | null} resignedMs
 */

export class LocalGame {
  /** @type {Channel<Race>} */
  changes = new Channel();
  isConnected = true;
  /** @type {{game: Game, undone: string[]}} */
  own;
  /** @type {Log} */
  log;

  #position;
  #terms;
  #best;

  /**
   * @param {Position} position
   * @param {{terms?: Partial<Race>, log?: Log}} [options] Fields of `race`, such as `grade`; and a game to resume.
   */
  constructor(position, { terms = {}, log } = {}) {
    this.#position = position;
    this.#terms = terms;
    this.#best = progressOf(position.board, position.rules);
    this.own = { game: startGame(position.rules, position.board), undone: [] };
    this.log = structuredClone(log) ?? { startedAt: Date.now(), actions: [], resignedMs: null };
    for (const [, action] of this.log.actions) this.#apply(action);
    this.race = this.#snapshot();
  }

  get isOver() {
    return isWon(this.own.game.board) || this.log.resignedMs !== null;
  }

  /** It runs while the player is away, and not backwards if the device's clock is set back. */
  get clockMs() {
    const last = this.log.resignedMs ?? this.log.actions.at(-1)?.[0] ?? 0;
    return this.isOver ? last : Math.max(last, Date.now() - this.log.startedAt);
  }

  /** An action that is not legal now changes nothing. @param {string} action */
  act(action) {
    if (this.isOver || !isAllowed(this.own.game, action)) return;
    this.log.actions.push([this.clockMs, action]);
    this.#apply(action);
    this.#tell();
  }

  resign() {
    if (this.isOver) return;
    this.log.resignedMs = this.clockMs;
    this.#tell();
  }

  /** @param {string} action */
  #apply(action) {
    const { game, undone } = this.own;
    if (action === UNDO) undone.push(...game.line.slice(-1));
    else if (action === RESTART || undone.pop() !== action) undone.length = 0;
    this.own = { game: act(game, action, (place) => this.#position.hidden[place]), undone };
    this.#best = Math.max(this.#best, progressOf(this.own.game.board, game.rules));
  }

  #tell() {
    this.race = this.#snapshot();
    this.changes.emit(this.race);
  }

  /** @returns {Race} */
  #snapshot() {
    const { rules, board } = this.#position;
    const status = this.isOver ? "finished" : "running";
    const state = { rules, opening: board, clock_ms: this.clockMs, result: this.#result() };
    return { ...SOLO_TERMS, ...this.#terms, ...state, status, seats: [this.#seat()] };
  }

  /** @returns {Seat} */
  #seat() {
    const { board, rules, line } = this.own.game;
    const figures = { moves: line.length, progress: progressOf(board, rules), best: this.#best };
    return { ...LONE_SEAT, ...figures, n: this.log.actions.length, board, place: this.isOver ? 1 : null };
  }

  /** @returns {Result | null} */
  #result() {
    if (!this.isOver) return null;
    const { board, line } = this.own.game;
    const rest = { seed: null, ratings: null };
    return isWon(board)
      ? { winner: 0, reason: "solved", score: scoreOf(line.length, this.clockMs), ...rest }
      : { winner: null, reason: "resigned", score: null, ...rest };
  }
}

/** @param {number} moves @param {number} ms */
const scoreOf = (moves, ms) => Math.floor(5_000_000 / (10 * moves + Math.floor(ms / 1000)));

const SOLO_TERMS = /** @type {const} */ ({
  type: "race",
  race: "",
  mode: "solo",
  boards: "open",
  grade: null,
  day: null,
  ranked: false,
  unranked: null,
  rated: false,
  unrated: null,
  listed: false,
  chosen: false,
  proved: true,
  played_on: false,
  leader: null,
  you: 0,
  invite: null,
  to: null,
  commitment: null,
  limit_ms: null,
  spectators: 0,
  delay_ms: null,
  aborted_by: null,
  open: false,
  ends_ms: null,
  to_beat_ms: null,
  ready_ms: null,
  party: null,
  contest: null,
  stopped: false,
  next: null,
});

const LONE_SEAT = {
  player: null,
  ready: true,
  away_ms: null,
  rematch: false,
  line: null,
  level: null,
  ghost: false,
  rating: null,
  pace_ms: null,
  splits: [],
};
