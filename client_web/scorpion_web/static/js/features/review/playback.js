/** A place on the timeline, which can be moved by hand or left to run. */

import { Channel } from "../../platform/base/channel.js";

/** A long think is cut short, and a flurry is slowed enough to follow. */
const SHORTEST_GAP_MS = 120;
const LONGEST_GAP_MS = 2000;
const SPEEDS = [1, 2, 4];

export class Playback {
  changes = new Channel();
  index = 0;
  playing = false;
  speed = 1;
  /** A move to point out, until the place changes. @type {{seat: number, move: string} | null} */
  suggestion = null;
  #timer = 0;
  #place;

  /** @param {import("./timeline.js").Moment[]} moments @param {import("../../platform/app/places.js").Place} place @param {AbortSignal} signal */
  constructor(moments, place, signal) {
    this.moments = moments;
    this.#place = place;
    this.index = Math.min(this.end, place.moment ?? 0);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get moment() {
    return this.moments[this.index];
  }

  get end() {
    return this.moments.length - 1;
  }

  /** @param {number} index @param {Playback["suggestion"]} [suggestion] */
  seek(index, suggestion = null) {
    this.suggestion = suggestion;
    this.#go(index, false);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.changes.emit();
  }

  toggle() {
    this.suggestion = null;
    this.#go(this.index === this.end ? 0 : this.index, !this.playing);
  }

  /** @param {number} index @param {boolean} playing */
  #go(index, playing) {
    clearTimeout(this.#timer);
    this.index = Math.min(this.end, Math.max(0, index));
    this.#place.moment = this.index;
    this.playing = playing && this.index < this.end;
    if (this.playing) {
      const gap = this.moments[this.index + 1].at_ms - this.moment.at_ms;
      const wait = Math.min(LONGEST_GAP_MS, Math.max(SHORTEST_GAP_MS, gap)) / this.speed;
      this.#timer = setTimeout(() => this.#go(this.index + 1, true), wait);
    }
    this.changes.emit();
  }
}
