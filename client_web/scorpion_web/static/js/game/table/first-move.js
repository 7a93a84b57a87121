/** The few words that a newcomer needs. The example is the first legal move, so it gives nothing away. */

import { t } from "../../platform/text/text.js";
import { legalMoves, partsOf, RESERVE } from "../../rules/moves.js";

/** @param {import("../../rules/board.js").Board} board @param {import("../../rules/board.js").Rules} rules */
export function firstMoveHelp(board, rules) {
  const [move] = legalMoves(board, rules);
  if (!move) return null;
  if (move === RESERVE) return { text: t("notice-first-reserve"), cards: [] };
  const { card, target } = partsOf(move);
  return { text: t("notice-first-move"), cards: [card, ...board.columns[target].slice(-1)] };
}
