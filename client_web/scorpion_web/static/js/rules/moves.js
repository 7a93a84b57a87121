/** Which moves are legal, and what they do. A move is text: `9S>3` or `reserve`. */

import { COLUMNS, DEALT_ROWS, endsInFullSuit, isWon, locate } from "./board.js";
import { FACE_DOWN, isKnown, nextHigher, RANKS, SUITS, TURNING } from "./cards.js";
import { RULE_SETS } from "./rule-sets.js";

/**
 * @import { Board, Rules } from "./board.js"
 * @typedef {(place: number) => string} Reveal Names the card at a place in the deal, as it comes into view.
 */

export const RESERVE = "reserve";
export const RESERVE_PLACE = COLUMNS * DEALT_ROWS;
export const RESERVE_COLUMNS = [0, 1, 2];

/** @param {string} card @param {number} column Counted from 0. */
export const moveOf = (card, column) => `${card}>${column + 1}`;

/** @param {string} move A card move. */
export const partsOf = (move) => ({ card: move.slice(0, 2), target: Number(move.slice(3)) - 1 });

/** @param {Board} board @param {Rules} rules @param {string} move */
export function isLegal(board, rules, move) {
  if (move === RESERVE) return board.reserve > 0;
  const { card, target } = partsOf(move);
  const from = locate(board, card);
  if (!from || from.column === target) return false;
  const landing = board.columns[target].at(-1);
  return landing ? landing === nextHigher(card) : card[0] === "K" || RULE_SETS[rules].anyCardFills;
}

/** The columns that take a face-up card. @param {Board} board @param {Rules} rules @param {string} card */
export function targetsOf(board, rules, card) {
  return [...board.columns.keys()].filter((target) => isLegal(board, rules, moveOf(card, target)));
}

/** @param {Board} board @param {Rules} rules */
export function legalMoves(board, rules) {
  const moves = board.columns
    .flat()
    .filter(isKnown)
    .flatMap((card) => targetsOf(board, rules, card).map((target) => moveOf(card, target)));
  return board.reserve ? [...moves, RESERVE] : moves;
}

/** Whether a legal move only carries a whole column into an empty one. @param {Board} board @param {string} move */
export function isShift(board, move) {
  const { card, target } = partsOf(move);
  return move !== RESERVE && board.columns[target].length === 0 && locate(board, card)?.row === 0;
}

/** @param {Board} board @param {Rules} rules */
export function isDeadEnd(board, rules) {
  if (isWon(board) || board.reserve || board.columns.flat().includes(TURNING)) return false;
  return legalMoves(board, rules).every((move) => isShift(board, move));
}

/**
 * The board after a legal move.
 * @param {Board} board @param {Rules} rules @param {string} move @param {Reveal} reveal
 * @returns {Board}
 */
export function play(board, rules, move, reveal) {
  const columns = board.columns.map((cards) => [...cards]);
  if (move === RESERVE) {
    for (const index of RESERVE_COLUMNS) columns[index].push(reveal(RESERVE_PLACE + index));
    return settle({ ...board, columns, reserve: 0 }, rules, RESERVE_COLUMNS, reveal);
  }
  const { card, target } = partsOf(move);
  const source = columns.findIndex((cards) => cards.includes(card));
  columns[target].push(...columns[source].splice(columns[source].indexOf(card)));
  return settle({ ...board, columns }, rules, [source, target], reveal);
}

/**
 * Lets finished suits leave the touched columns, and turns up what is uncovered.
 * @param {Board} board @param {Rules} rules @param {number[]} touched @param {Reveal} reveal
 */
function settle({ columns, reserve, finished }, rules, touched, reveal) {
  const { suitsLeave } = RULE_SETS[rules];
  const gone = [...finished];
  for (const index of touched) {
    const cards = columns[index];
    while (suitsLeave && endsInFullSuit(cards)) gone.push(cards.splice(-RANKS.length)[0][1]);
    const row = cards.length - 1;
    if (cards[row] === FACE_DOWN) cards[row] = reveal(index * DEALT_ROWS + row);
  }
  const alone = columns.filter((cards) => cards.length === RANKS.length && endsInFullSuit(cards));
  const suits = suitsLeave ? gone : alone.map((cards) => cards[0][1]);
  return { columns, reserve, finished: [...SUITS].filter((suit) => suits.includes(suit)) };
}
