/** The game of the player at this table: the board that they handle, and what they may do on it. */

import { BoardView } from "../board/board-view.js";
import { addControls } from "../board/controls.js";
import { COVERED_BOARD, isWon } from "../rules/board.js";
import { whyRefused } from "../rules/game.js";
import { actionText } from "../text/actions.js";
import { announce, dismissToast, toast } from "../ui/announce.js";
import { playSound } from "../ui/sound.js";
import { Hints } from "./hints.js";

/** @import { RaceFeed } from "../race/feed.js" */

export class OwnGame {
  view = new BoardView("Your board", { playable: true });

  /** @param {RaceFeed} feed @param {AbortSignal} signal */
  constructor(feed, signal) {
    this.feed = feed;
    this.rules = feed.race.rules;
    this.hints = new Hints(feed, signal);
    const { hand, cursor } = addControls(this.view, this, signal);
    this.hand = hand;
    this.cursor = cursor;
  }

  /** Null before the start. */
  get game() {
    return this.feed.own?.game ?? null;
  }

  /** The move that was last taken back, if nothing else has been played since. */
  get redoable() {
    return this.feed.own?.undone.at(-1) ?? null;
  }

  canPlay() {
    return this.feed.race.status === "running" && this.game !== null && !isWon(this.game.board);
  }

  /** @param {string | null} action */
  allows(action) {
    return action !== null && this.game !== null && this.canPlay() && !whyRefused(this.game, action);
  }

  /** @param {string | null} action */
  move(action) {
    if (!action || !this.allows(action)) return;
    this.hand.hold(null);
    dismissToast();
    announce(`${actionText(action)}.`);
    playSound("move");
    this.feed.act(action);
  }

  /** @param {string} why */
  refuse(why) {
    playSound("refusal");
    toast(why);
  }

  draw() {
    this.view.show(this.game?.board ?? COVERED_BOARD);
    this.view.suggest(this.hints.suggestion);
  }
}
