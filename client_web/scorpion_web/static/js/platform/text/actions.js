/** Actions in words. */

import { cardName } from "../../rules/cards.js";
import { RESTART, UNDO } from "../../rules/game.js";
import { partsOf, RESERVE } from "../../rules/moves.js";

/** Such as "9 of spades to column 3". @param {string} action */
export function actionText(action) {
  if (action === RESERVE) return "Deal the reserve";
  if (action === UNDO) return "Undo";
  if (action === RESTART) return "Restart";
  const { card, target } = partsOf(action);
  return `${cardName(card)} to column ${target + 1}`;
}
