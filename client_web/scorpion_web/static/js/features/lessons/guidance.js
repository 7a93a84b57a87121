/** What a lesson says and shows in each position. */

import { t } from "../../platform/text/text.js";
import { isWon } from "../../rules/board.js";
import { UNDO } from "../../rules/game.js";
import { isShift, legalMoves, RESERVE } from "../../rules/moves.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { Lesson } from "./curriculum.js"
 *
 * @typedef {object} Advice
 * @property {string} text
 * @property {string | null} action What to do next; null once the lesson is won.
 * @property {boolean} [isShown] Whether the action is pointed out at once, or left for the player to find.
 * @property {string[]} [cards] To be marked.
 */

/** A card has one place to go, and to a King all spaces are alike. @param {string} one @param {string} other */
const isSame = (one, other) => one.split(">")[0] === other.split(">")[0];

/**
 * @param {Lesson} lesson @param {Game} game
 * @param {string[]} tried Every action so far, those taken back too.
 * @returns {Advice}
 */
export function adviceIn({ steps, free, moral }, { board, rules, line }, tried) {
  if (isWon(board)) return { text: moral, action: null };
  const strayed = steps.findIndex(({ move }, index) => index < line.length && !isSame(line[index], move));
  if (strayed >= 0) {
    const { trap } = steps[strayed];
    const isCaught = trap?.move === line[strayed] && line.length === strayed + 1;
    return {
      ...(isCaught ? { text: trap.why, cards: trap.cards } : { text: t("lesson-astray") }),
      action: UNDO,
      isShown: true,
    };
  }
  if (line.length < steps.length) {
    const { text, move, trap, isPuzzle } = steps[line.length];
    if (trap?.bait && !tried.includes(trap.move))
      return { text: trap.bait, action: trap.move, isShown: true };
    return { text, action: move, isShown: !isPuzzle };
  }
  const action = legalMoves(board, rules).find((move) => !isShift(board, move)) ?? null;
  return action === RESERVE
    ? { text: t("lesson-only-the-reserve"), action, isShown: true }
    : { text: free ?? "", action };
}
