/** One player's game: a board and the way back from it. A game never changes; acting gives a new one. */

import { isWon } from "./board.js";
import { isLegal, play } from "./moves.js";

/**
 * @import { Board, Rules } from "./board.js"
 * @import { Reveal } from "./moves.js"
 * @typedef {{rules: Rules, board: Board, line: string[], before: Game | null}} Game
 */

export const UNDO = "undo";
export const RESTART = "restart";

/** @param {Rules} rules @param {Board} board @returns {Game} */
export const startGame = (rules, board) => ({ rules, board, line: [], before: null });

/** @param {Game} game @param {string} action */
export function isAllowed(game, action) {
  if (isWon(game.board)) return false;
  return action === UNDO
    ? game.before !== null
    : action === RESTART || isLegal(game.board, game.rules, action);
}

/** The game after a legal action. @param {Game} game @param {string} action @param {Reveal} reveal @returns {Game} */
export function act(game, action, reveal) {
  if (action === UNDO) return game.before ?? game;
  if (action === RESTART) return game.before ? act(game.before, RESTART, reveal) : game;
  const board = play(game.board, game.rules, action, reveal);
  return { rules: game.rules, board, line: [...game.line, action], before: game };
}
