/** A go as a blind race: the earlier entrants sit beside it, each as far as they had come at this time on the clock. */

import { splitsAlong } from "../../game/table/splits.js";
import { Channel } from "../../platform/base/channel.js";
import { every } from "../../platform/base/lifetime.js";

/**
 * @import { GameSource } from "../../game/table/source.js"
 * @import { Race, Seat } from "../../platform/net/protocol.js"
 * @import { EarlierGo } from "../../platform/net/replies.js"
 */

const STEP_MS = 250;

/** @implements {GameSource} */
export class PacedGame {
  /** @type {Channel<Race>} */
  changes = new Channel();
  /** @type {EarlierGo[]} */
  #goes = [];
  #game;
  /** The player's best progress, after the time at which this page first knew of it. */
  #gain = [0, -1];

  /** @param {GameSource} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#game = game;
    this.race = this.#now();
    game.changes.listen(() => this.#update(), signal);
    every(STEP_MS, () => this.race.seats.length > 1 && this.#update(), signal);
  }

  get own() {
    return this.#game.own;
  }

  get clockMs() {
    return this.#game.clockMs;
  }

  get isConnected() {
    return this.#game.isConnected;
  }

  /** @param {string} action */
  act = (action) => this.#game.act(action);

  resign = () => this.#game.resign?.();

  /** @param {EarlierGo[]} goes */
  raceAgainst(goes) {
    this.#goes = goes;
    this.#update();
  }

  #update() {
    this.race = this.#now();
    this.changes.emit(this.race);
  }

  /** @returns {Race} */
  #now() {
    const { race, clockMs } = this.#game;
    const [own] = race.seats;
    if (own.best > this.#gain[1]) this.#gain = [clockMs, own.best];
    if (race.result || !this.#goes.length) return race;
    const tracks = this.#goes.map(({ gains }) => gains.filter(([ms]) => ms <= Math.max(0, clockMs)));
    const seats = [own, ...this.#goes.map((go, index) => seatOf(go, tracks[index], own))];
    const gains = [this.#gain, ...tracks.map((track) => track[track.length - 1])];
    const playing = [...seats.keys()].filter((seat) => {
      const go = this.#goes[seat - 1];
      return !go?.resigned || go.end_ms > clockMs;
    });
    const [first] = playing.sort((a, b) => gains[b][1] - gains[a][1] || gains[a][0] - gains[b][0]);
    const [, opening] = this.#goes[0].gains[0];
    return { ...race, boards: "blind", seats, leader: gains[first][1] > opening ? first : null };
  }
}

/** @param {EarlierGo} go @param {EarlierGo["gains"]} track @param {Seat} like @returns {Seat} */
function seatOf({ player }, track, like) {
  const [, best] = track[track.length - 1];
  const splits = splitsAlong(track.map(([at_ms, progress]) => ({ at_ms, progress })));
  return {
    ...like,
    player,
    progress: best,
    best,
    splits,
    moves: NaN,
    board: null,
    line: null,
    away_ms: null,
  };
}
