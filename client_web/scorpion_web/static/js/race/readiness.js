/** Says `ready` for the player, and again whenever a lost connection has made it lapse. */

/** @import { RaceFeed } from "./feed.js" */

export class Readiness {
  #feed;
  #sent = false;
  #agreed;

  /** @param {RaceFeed} feed @param {boolean} agreed Whether the player has already asked for this race. @param {AbortSignal} signal */
  constructor(feed, agreed, signal) {
    this.#feed = feed;
    this.#agreed = agreed;
    feed.changes.listen(() => this.#send(), signal);
    feed.interruptions.listen(() => {
      this.#sent = false;
    }, signal);
  }

  agree() {
    this.#agreed = true;
    this.#send();
  }

  #send() {
    const { status, you, seats, mode } = this.#feed.race;
    if (status !== "waiting" || you === null) return;
    const automatic = mode === "bot" || mode === "ghost" || (mode === "quick" && !document.hidden);
    if (seats[you].ready) this.#sent = false;
    else if (!this.#sent && (this.#agreed || automatic)) this.#sent = this.#feed.send("ready");
  }
}
