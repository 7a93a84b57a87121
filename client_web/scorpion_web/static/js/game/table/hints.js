/** Asks for hints, and keeps the answer for as long as it still applies. */

import { Channel } from "../../platform/base/channel.js";
import { actionText } from "../../platform/text/actions.js";
import { t } from "../../platform/text/text.js";
import { announce } from "../../platform/ui/announce.js";

/**
 * @import { Hint } from "../../platform/net/protocol.js"
 * @import { GameSource } from "./source.js"
 * @typedef {Omit<Hint, "type" | "race">} Answer
 */

export class Hints {
  changes = new Channel();

  #source;
  /** The kept moves at the time of asking. @type {string[]} */
  #line = [];
  /** @type {Answer | null} */
  #answer = null;
  /** An answer names no position, so only one question is open at a time. */
  waiting = false;

  /** @param {GameSource} source */
  constructor(source) {
    this.#source = source;
  }

  async ask() {
    if (this.waiting || !this.#source.hint) return;
    this.#line = this.#source.own?.game.line ?? [];
    this.#answer = null;
    this.waiting = true;
    this.changes.emit();
    try {
      this.#answer = await this.#source.hint();
    } finally {
      this.waiting = false;
      if (this.advice) announce(this.advice.text);
      this.changes.emit();
    }
  }

  /** The hint for the present position. It survives the undos that it asks for. */
  get advice() {
    const line = this.#source.own?.game.line;
    if (!this.#answer || !line || this.#source.race.result) return null;
    const undo = this.#answer.undo - (this.#line.length - line.length);
    if (undo < 0 || line.some((move, index) => move !== this.#line[index])) return null;
    const answer = { ...this.#answer, undo };
    return { ...answer, text: adviceText(answer) };
  }

  /** The move to point out on the board. */
  get suggestion() {
    const { advice } = this;
    return advice?.undo === 0 ? advice.move : null;
  }
}

/** @param {Answer} answer */
function adviceText({ move, undo, verdict }) {
  if (move) return undo ? t("hint-take-back", { count: undo }) : t("hint-move", { move: actionText(move) });
  return t(verdict === "unwinnable" ? "hint-unwinnable" : "hint-unsettled");
}
