/** Positions with every card known, from which a local game starts. */

import { DEALT_ROWS, endsInFullSuit, openingOf } from "../../rules/board.js";
import { FACE_DOWN, RANKS, SUITS } from "../../rules/cards.js";
import { RESERVE_PLACE } from "../../rules/moves.js";
import { RULE_SETS } from "../../rules/rule-sets.js";

/**
 * @import { Board, Rules } from "../../rules/board.js"
 * @typedef {{rules: Rules, board: Board, hidden: string[]}} Position `hidden` has each face-down card at its place in a deal.
 */

/** @param {Rules} rules @param {string[]} deal The 52 cards in order. @returns {Position} */
export const dealtPosition = (rules, deal) => ({ rules, board: openingOf(deal), hidden: deal });

/**
 * A position in the notation of the rules. A suit with no card in it counts as finished, where suits leave.
 * @param {Rules} rules
 * @param {string[]} columns Seven, each from its most buried card, such as `"<9S> KH QH"`.
 * @param {string} [reserve] Its three cards, unless it has been dealt.
 * @returns {Position}
 */
export function writtenPosition(rules, columns, reserve = "") {
  /** @type {string[]} */
  const hidden = [];
  const shown = columns.map((text, column) =>
    words(text).map((word, row) => {
      if (!word.startsWith("<")) return word;
      hidden[column * DEALT_ROWS + row] = word.slice(1, -1);
      return FACE_DOWN;
    }),
  );
  for (const [index, card] of words(reserve).entries()) hidden[RESERVE_PLACE + index] = card;
  /** @param {string} suit */
  const isFinished = (suit) =>
    RULE_SETS[rules].suitsLeave
      ? ![...shown, hidden].flat().some((card) => card[1] === suit)
      : shown.some((cards) => cards.length === RANKS.length && cards[0][1] === suit && endsInFullSuit(cards));
  const board = { columns: shown, reserve: words(reserve).length, finished: [...SUITS].filter(isFinished) };
  return { rules, board, hidden };
}

/** @param {string} text */
const words = (text) => text.split(" ").filter(Boolean);
