/** The game of the player at this table: the board that they handle, and what they may do on it. */

import { isNewcomer, noteMove } from "../../platform/base/newcomer.js";
import { actionText } from "../../platform/text/actions.js";
import { t } from "../../platform/text/text.js";
import { announce, dismissToast, toast } from "../../platform/ui/announce.js";
import { confirmFirst } from "../../platform/ui/dialog.jsx";
import { playSound } from "../../platform/ui/sound.js";
import { COVERED_BOARD, isWon } from "../../rules/board.js";
import { isAllowed, RESTART, UNDO } from "../../rules/game.js";
import { RESERVE } from "../../rules/moves.js";
import { BoardView } from "../board/board-view.js";
import { addControls } from "../board/controls.js";
import { PracticeCoach } from "../coach/practice.js";
import { firstMoveHelp } from "./first-move.js";
import { Hints } from "./hints.js";
import { Rewind } from "./rewind.js";

/** @import { GameSource } from "./source.js" */

export class OwnGame {
  view = new BoardView(t("board-yours"), { playable: true });
  rewind = new Rewind(this);
  #isNewcomer = isNewcomer();

  /** @param {GameSource} source @param {AbortSignal} signal */
  constructor(source, signal) {
    this.source = source;
    this.rules = source.race.rules;
    this.hints = new Hints(source);
    this.coach = new PracticeCoach(source, signal);
    const { hand, cursor } = addControls(this.view, this, signal);
    this.hand = hand;
    this.cursor = cursor;
    source.changes.listen(() => this.rewind.follow(), signal);
    // A move is drawn at once, and does not wait for the views around the board.
    source.changes.listen(() => this.draw(), signal);
    this.draw();
  }

  /** Null before the start. */
  get game() {
    return this.source.own?.game ?? null;
  }

  /** The move that was last taken back, if nothing else has been played since. */
  get redoable() {
    return this.source.own?.undone.at(-1) ?? null;
  }

  /** The action that a hint or a lesson points out. */
  get suggestion() {
    return this.hints.suggestion ?? this.source.guidance?.action ?? null;
  }

  /** Until a newcomer has moved a card. */
  get firstMoveHelp() {
    const { game } = this;
    const isDue = this.#isNewcomer && this.canPlay() && game?.line.every((move) => move === RESERVE);
    return game && isDue ? firstMoveHelp(game.board, this.rules) : null;
  }

  canPlay() {
    const { status, seats, you } = this.source.race;
    return status === "running" && !seats[you ?? 0].place && this.game !== null && !isWon(this.game.board);
  }

  /** @param {string | null} action */
  allows(action) {
    return action !== null && this.game !== null && this.canPlay() && isAllowed(this.game, action);
  }

  /** @param {string | null} action */
  move(action) {
    if (!action || !this.allows(action)) return;
    this.hand.hold(null);
    dismissToast();
    announce(t("action-made", { action: actionText(action) }));
    playSound("move");
    if (action.includes(">")) {
      this.#isNewcomer = false;
      noteMove();
    }
    this.source.act(action);
  }

  /** As that many undos. @param {number} count */
  takeBack(count) {
    this.hand.hold(null);
    dismissToast();
    announce(t("rewind-done", { count }));
    playSound("move");
    for (let done = 0; done < count && this.allows(UNDO); done++) this.source.act(UNDO);
  }

  restart() {
    const question = {
      title: t("table-restart-title"),
      text: t("table-restart-text"),
      yes: t("action-restart"),
    };
    confirmFirst(question, () => this.move(RESTART));
  }

  /** @param {string} why */
  refuse(why) {
    playSound("refusal");
    toast(why);
  }

  draw() {
    const { preview } = this.rewind;
    this.view.element.inert = preview !== null;
    this.view.show((preview ?? this.game)?.board ?? COVERED_BOARD);
    this.view.suggest(preview || this.suggestion === UNDO ? null : this.suggestion);
    this.view.markCards((this.coach.warning ?? this.source.guidance ?? this.firstMoveHelp)?.cards ?? []);
  }
}
