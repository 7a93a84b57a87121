/** The player's own game: what the server has confirmed, and on top of that the actions still on their way. */

import { DEALT_ROWS } from "../rules/board.js";
import { FACE_DOWN, isKnown, TURNING } from "../rules/cards.js";
import { act, RESTART, startGame, UNDO, whyRefused } from "../rules/game.js";
import { RESERVE, RESERVE_PLACE } from "../rules/moves.js";

/**
 * @import { Seat } from "../net/protocol.js"
 * @import { Board, Rules } from "../rules/board.js"
 * @import { Game } from "../rules/game.js"
 */

export class Prediction {
  /** The number of the last action that the server has stored. */
  stored = 0;
  /** The actions after that one. @type {string[]} */
  pending = [];
  /** Moves taken back, the next to redo last. @type {string[]} */
  undone = [];

  #opening;
  #confirmed;
  /** Cards seen before an undo hid them again, by place in the deal. @type {Map<number, string>} */
  #seen = new Map();

  /** @param {Rules} rules @param {Board} opening */
  constructor(rules, opening) {
    this.#opening = startGame(rules, opening);
    this.#confirmed = this.#opening;
    /** The game as the player sees it. */
    this.game = this.#opening;
  }

  /** Makes a legal action at once. @param {string} action */
  make(action) {
    const { line } = this.game;
    if (action === UNDO) this.undone.push(...line.slice(-1));
    else if (action === RESTART || this.undone.pop() !== action) this.undone = [];
    this.pending.push(action);
    this.game = this.#after(this.game, action);
  }

  /** Takes in the next stored action, which may come from another tab. @param {string} action @param {Board} board */
  confirm(action, board) {
    if (this.pending.shift() !== action) this.#forget();
    this.#learn(action, board);
    this.#confirmed = { ...this.#after(this.#confirmed, action), board };
    this.stored++;
    this.#predict();
  }

  /** Takes in a snapshot, and keeps the pending actions that it lacks and that still follow from it. @param {Seat} seat */
  adopt(seat) {
    const arrived = this.pending.splice(0, Math.max(0, seat.n - this.stored));
    const expected = arrived.reduce((game, action) => this.#after(game, action), this.#confirmed);
    this.#confirmed = this.#replay(seat.line ?? []);
    const agrees =
      seat.n === this.stored + arrived.length && String(expected.line) === String(this.#confirmed.line);
    if (!agrees) this.#forget();
    if (seat.board) this.#confirmed = { ...this.#confirmed, board: seat.board };
    this.stored = seat.n;
    this.#predict();
  }

  /** Takes back every action that has not been stored. */
  withdraw() {
    this.#forget();
    this.#predict();
  }

  #forget() {
    this.pending = [];
    this.undone = [];
  }

  #predict() {
    this.game = this.#confirmed;
    for (const [index, action] of this.pending.entries()) {
      // A reserve card can finish a suit, which takes away cards that the player has since moved.
      if (whyRefused(this.game, action)) {
        this.pending.length = index;
        break;
      }
      this.game = this.#after(this.game, action);
    }
  }

  /** @param {Game} game @param {string} action */
  #after(game, action) {
    return act(game, action, (place) => this.#seen.get(place) ?? TURNING);
  }

  /** @param {NonNullable<Seat["line"]>} line */
  #replay(line) {
    const turned = line.flatMap((kept) => kept.turned);
    /** @param {number} place */
    const reveal = (place) => {
      const card = turned.shift() ?? TURNING;
      this.#seen.set(place, card);
      return card;
    };
    return line.reduce((game, { move }) => act(game, move, reveal), this.#opening);
  }

  /** Notes the cards that an action has brought into view. @param {string} action @param {Board} board */
  #learn(action, board) {
    if (action === UNDO || action === RESTART) return;
    for (const [column, before] of this.#confirmed.board.columns.entries()) {
      const after = board.columns[column];
      const row = before.lastIndexOf(FACE_DOWN);
      if (row >= 0 && isKnown(after[row])) this.#seen.set(column * DEALT_ROWS + row, after[row]);
      if (action === RESERVE && after.length > before.length)
        this.#seen.set(RESERVE_PLACE + column, after[before.length]);
    }
  }
}
