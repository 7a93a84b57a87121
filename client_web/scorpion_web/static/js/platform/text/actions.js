/** Cards and actions in words. */

import { RESTART, UNDO } from "../../rules/game.js";
import { partsOf, RESERVE } from "../../rules/moves.js";
import { t } from "./text.js";

/** @param {string} suit */
export const suitName = (suit) => t("card-suit", { suit });

/** Such as "9 of spades to column 3". @param {string} action */
export function actionText(action) {
  if (action === RESERVE || action === UNDO || action === RESTART) return t(`action-${action}`);
  const { card, target } = partsOf(action);
  return t("action-move", { card, column: target + 1 });
}
