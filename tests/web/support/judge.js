/** One seat of a game as a server would keep it, for tests that have no server. */

import { openingOf, progressOf } from "../../../client_web/scorpion_web/static/js/rules/board.js";
import { act, startGame } from "../../../client_web/scorpion_web/static/js/rules/game.js";

/** `TIDY` of deals.py. */
export const DEAL = `2S 3S 4S 5S 6S KC QC 2H 3H 4H 5H 6H TC JC 2D 3D 4D 5D 6D 8C 9C AC 2C 3C 4C 5C 6C 7C
  KS QS JS TS 9S 8S 7S KH QH JH TH 9H 8H 7H KD QD JD TD 9D 8D 7D AS AH AD`.split(/\s+/);

export const OPENING = openingOf(DEAL);
/** The last of these turns up the 4 of hearts. */
export const TO_A_TURN = ["JC>1", "TC>1", "9C>1", "8C>1", "6H>6", "5H>6"];

export class Judge {
  actions = [];
  #game = startGame("classic", OPENING);
  #turned = [];

  constructor(actions = []) {
    for (const action of actions) this.act(action);
  }

  /** Returns the board after the action. */
  act(action) {
    const turned = [];
    this.#game = act(this.#game, action, (place) => {
      turned.push(DEAL[place]);
      return DEAL[place];
    });
    if (!["undo", "restart"].includes(action)) this.#turned[this.#game.line.length - 1] = turned;
    this.actions.push(action);
    return this.#game.board;
  }

  get seat() {
    const { board, line } = this.#game;
    const progress = progressOf(board, "classic");
    const kept = line.map((move, index) => ({ move, turned: [...this.#turned[index]] }));
    return {
      n: this.actions.length,
      board,
      line: kept,
      moves: line.length,
      progress,
      best: progress,
      splits: [],
    };
  }
}
