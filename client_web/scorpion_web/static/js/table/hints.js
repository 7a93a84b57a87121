/** Asks for hints, and keeps the answer for as long as it still applies. */

import { Channel } from "../app/channel.js";
import { actionText } from "../text/actions.js";
import { count } from "../text/format.js";
import { announce, toast } from "../ui/announce.js";

/**
 * @import { Hint } from "../net/protocol.js"
 * @import { RaceFeed } from "../race/feed.js"
 */

export class Hints {
  changes = new Channel();

  #feed;
  /** The kept moves at the time of asking. @type {string[]} */
  #line = [];
  /** @type {Hint | null} */
  #answer = null;
  /** An answer names no position, so only one question is open at a time. */
  waiting = false;

  /** @param {RaceFeed} feed @param {AbortSignal} signal */
  constructor(feed, signal) {
    this.#feed = feed;
    feed.hints.listen((hint) => this.waiting && this.#settle(hint), signal);
    feed.refusals.listen(() => this.waiting && this.#settle(null), signal);
    feed.interruptions.listen(() => this.waiting && this.#settle(null), signal);
  }

  ask() {
    if (this.waiting) return;
    this.#line = this.#feed.own?.game.line ?? [];
    this.#answer = null;
    this.waiting = this.#feed.isCaughtUp && this.#feed.send("hint");
    if (!this.waiting) toast("Hints need a connection. Try again in a moment.");
    this.changes.emit();
  }

  /** The hint for the present position. It survives the undos that it asks for. */
  get advice() {
    const line = this.#feed.own?.game.line;
    if (!this.#answer || !line || this.#feed.race.result) return null;
    const undo = this.#answer.undo - (this.#line.length - line.length);
    if (undo < 0 || line.some((move, index) => move !== this.#line[index])) return null;
    return { text: adviceText({ ...this.#answer, undo }), move: this.#answer.move, undo };
  }

  /** The move to point out on the board. */
  get suggestion() {
    const { advice } = this;
    return advice?.undo === 0 ? advice.move : null;
  }

  /** @param {Hint | null} answer */
  #settle(answer) {
    this.waiting = false;
    this.#answer = answer;
    if (this.advice) announce(this.advice.text);
    this.changes.emit();
  }
}

/** @param {Hint} hint */
function adviceText({ move, undo, verdict }) {
  if (move) return undo ? `To win, first take back ${count(undo, "move")}.` : `Hint: ${actionText(move)}.`;
  return verdict === "unwinnable" ? "This deal cannot be won." : "The solver could not settle this position.";
}
