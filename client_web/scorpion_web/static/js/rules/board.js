/** What can be read off a board, which holds only what a player sees. */

import { FACE_DOWN, nextHigher, RANKS, SUITS } from "./cards.js";
import { RULE_SETS } from "./rule-sets.js";

/**
 * @typedef {import("./rule-sets.js").Rules} Rules
 * @typedef {{columns: string[][], reserve: number, finished: string[]}} Board
 */

export const COLUMNS = 7;
export const DEALT_ROWS = 7;
const OPENING_FACE_DOWN = [3, 3, 3, 3, 0, 0, 0];
const ALL_FACE_DOWN = 12;

/** @param {string[]} deal The 52 cards in order. @returns {Board} */
export function openingOf(deal) {
  const columns = OPENING_FACE_DOWN.map((down, index) =>
    deal.slice(index * DEALT_ROWS, (index + 1) * DEALT_ROWS).fill(FACE_DOWN, 0, down),
  );
  return { columns, reserve: 3, finished: [] };
}

/** What is shown before the start, and in place of a board that the viewer may not see. */
export const COVERED_BOARD = openingOf(Array(52).fill(FACE_DOWN));

/** Where a face-up card lies. @param {Board} board @param {string | null} card */
export function locate(board, card) {
  if (card === null) return null;
  const column = board.columns.findIndex((cards) => cards.includes(card));
  return column < 0 ? null : { column, row: board.columns[column].indexOf(card) };
}

/** Whether the last 13 of these cards are one suit, King to Ace. @param {string[]} cards */
export function endsInFullSuit(cards) {
  const suit = cards.at(-1)?.[1];
  return [...RANKS].every((rank, index) => cards.at(-1 - index) === rank + suit);
}

/** @param {Board} board */
export const isWon = (board) => board.finished.length === SUITS.length;

/** For a seat whose board is not at hand. Only a won board has full progress. @param {number | null | undefined} progress */
export const isSolved = (progress) => progress === 100;

/** The cards that lie on their next higher card. @param {Board} board */
export const linkedCards = (board) =>
  board.columns.flatMap((cards) => cards.filter((card, row) => nextHigher(card) === cards[row - 1]));

/** From 0 to 100. @param {Board} board @param {Rules} rules */
export function progressOf(board, rules) {
  const linksGone = RULE_SETS[rules].suitsLeave ? 12 * board.finished.length : 0;
  const turned = ALL_FACE_DOWN - board.columns.flat().filter((card) => card === FACE_DOWN).length;
  return linkedCards(board).length + linksGone + 3 * turned + 4 * board.finished.length;
}
