/** Plays the lobby's featured race: a live one as its moves arrive, any other briskly and again and again. */

import { Channel } from "../../platform/base/channel.js";
import { momentsOf } from "../review/timeline.js";

/**
 * @import { Featured } from "../../platform/net/replies.js"
 * @import { Moment } from "../review/timeline.js"
 */

const LIVE_GAP_MS = [120, 3000];
const REPLAY_GAP_MS = [500, 1400];
const RESULT_SHOWN_MS = 5000;
/** Further behind a live race than this, it skips ahead. */
const MOST_LAG_MS = 20_000;

/** @param {Featured} race */
const isLive = ({ kind }) => kind === "live" || kind === "ended";

export class FeaturedPlayer {
  changes = new Channel();
  /** @type {Moment[]} */
  #moments = [];
  #index = 0;
  #isRunning = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Featured} race */
  constructor(race) {
    this.race = race;
    this.#begin(race);
  }

  get moment() {
    return this.#moments[this.#index];
  }

  get isAtEnd() {
    return this.#index === this.#moments.length - 1;
  }

  /** @param {Featured} race The same race with more moves, or another. */
  show(race) {
    const isSame = race.race === this.race.race && isLive(race) === isLive(this.race);
    const moments = timelineOf(race);
    // Another node's reply may be the older one.
    if (isSame && moments.length < this.#moments.length) return;
    this.race = race;
    if (isSame) this.#moments = moments;
    else this.#begin(race);
    this.#proceed();
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#isRunning = isRunning;
    this.#stopTimer();
    this.#proceed();
  }

  /** For a still picture, since the opening shows no race. */
  skipToMiddle() {
    if (!isLive(this.race)) this.#index = Math.floor(this.#moments.length / 2);
    this.changes.emit();
  }

  /** @param {Featured} race */
  #begin(race) {
    this.#stopTimer();
    this.#moments = timelineOf(race);
    this.#index = isLive(race) ? this.#moments.length - 1 : 0;
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #proceed() {
    const last = this.#moments.length - 1;
    if (this.#isRunning && isLive(this.race) && this.#moments[last].at_ms - this.#nextAt > MOST_LAG_MS)
      this.#index = last;
    this.changes.emit();
    if (!this.#isRunning || this.#timer || (this.isAtEnd && isLive(this.race))) return;
    const [least, most] = isLive(this.race) ? LIVE_GAP_MS : REPLAY_GAP_MS;
    const gap = Math.min(most, Math.max(least, this.#nextAt - this.moment.at_ms));
    const step = () => {
      this.#timer = undefined;
      this.#index = !this.isAtEnd ? this.#index + 1 : isLive(this.race) ? this.#index : 0;
      this.#proceed();
    };
    this.#timer = setTimeout(step, this.isAtEnd ? RESULT_SHOWN_MS : gap);
  }

  get #nextAt() {
    return (this.#moments[this.#index + 1] ?? this.moment).at_ms;
  }
}

/** @param {Featured} race */
const timelineOf = (race) =>
  momentsOf(
    race,
    race.seats.map(({ actions }) => actions.map(([move, at_ms]) => ({ move, at_ms }))),
  );
