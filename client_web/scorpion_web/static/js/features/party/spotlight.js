/** Which seats' boards are on show. Each change costs a snapshot and the viewer's bearings, so changes are rare. */

import { worthWatching } from "../../game/table/field.js";
import { Channel } from "../../platform/base/channel.js";
import { every } from "../../platform/base/lifetime.js";

/** @import { RaceFeed } from "../race/feed.js" */

const STAY_MS = 5000;
const LOOK_MS = 250;

export class Spotlight {
  /** @type {number[]} */
  seats = [];
  changes = new Channel();

  #feed;
  #most;
  #changedAt = -Infinity;
  #isPicked = false;

  /** @param {RaceFeed} feed @param {number} most @param {AbortSignal} signal */
  constructor(feed, most, signal) {
    this.#feed = feed;
    this.#most = most;
    this.#update();
    every(LOOK_MS, () => this.#update(), signal);
  }

  /** Follows the leaders, unless the viewer has picked a seat. One that stays on show keeps its position. */
  #update() {
    if (this.#isPicked || performance.now() - this.#changedAt < STAY_MS) return;
    const { race } = this.#feed;
    const best = worthWatching(race, this.#most, race.you);
    const newcomers = best.filter((seat) => !this.seats.includes(seat));
    if (newcomers.length === 0) return;
    const kept = this.seats.map((seat) => (best.includes(seat) ? seat : (newcomers.shift() ?? seat)));
    this.#show([...kept, ...newcomers]);
  }

  /** @param {number} seat */
  pick(seat) {
    this.#isPicked = true;
    this.#show([seat]);
  }

  /** @param {number[]} seats */
  #show(seats) {
    this.seats = seats;
    this.#changedAt = performance.now();
    this.#feed.focus(seats);
    this.changes.emit();
  }
}
