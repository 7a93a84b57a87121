/** The player's own game: what the server has confirmed, and on top of that the actions still on their way. */

import { DEALT_ROWS } from "../../rules/board.js";
import { FACE_DOWN, isKnown, TURNING } from "../../rules/cards.js";
import { act, isAllowed, RESTART, startGame, UNDO } from "../../rules/game.js";
import { RESERVE, RESERVE_PLACE } from "../../rules/moves.js";

/**
 * @import { Seat } from "../../platform/net/protocol.js"
 * @import { Board, Rules } from "../../rules/board.js"
 * @import { Game } from "../../rules/game.js"
 *
 * @typedef {object} Unsent What a snapshot cannot bring back.
 * @property {number} stored @property {string[]} line The kept moves after that many actions.
 * @property {string[]} pending @property {string[]} undone @property {[number, string][]} seen
 */

/** The kept moves after one more action. @param {string[]} line @param {string} action */
function lineAfter(line, action) {
  if (action === RESTART) return [];
  return action === UNDO ? line.slice(0, -1) : [...line, action];
}

export class Prediction {
  /** The number of the last action that the server has stored. */
  stored = 0;
  /** The actions after that one. @type {string[]} */
  pending = [];
  /** Moves taken back, the next to redo last. @type {string[]} */
  undone = [];

  #opening;
  #confirmed;
  /** The kept moves that `pending` follows. @type {string[]} */
  #line = [];
  /** Cards seen before an undo hid them again, by place in the deal. @type {Map<number, string>} */
  #seen = new Map();

  /** @param {Rules} rules @param {Board} opening @param {Unsent | null} [unsent] It shows from the first snapshot on. */
  constructor(rules, opening, unsent) {
    this.#opening = startGame(rules, opening);
    this.#confirmed = this.#opening;
    /** The game as the player sees it. */
    this.game = this.#opening;
    if (!unsent) return;
    this.stored = unsent.stored;
    this.pending = [...unsent.pending];
    this.undone = [...unsent.undone];
    this.#line = unsent.line;
    this.#seen = new Map(unsent.seen);
  }

  /** Null if a snapshot would bring everything back. @returns {Unsent | null} */
  get unsent() {
    if (!this.pending.length && !this.undone.length) return null;
    const { stored, pending, undone } = this;
    return { stored, line: this.#line, pending: [...pending], undone: [...undone], seen: [...this.#seen] };
  }

  /** Makes a legal action at once. @param {string} action */
  make(action) {
    const { line } = this.game;
    if (action === UNDO) this.undone.push(...line.slice(-1));
    else if (action === RESTART || this.undone.pop() !== action) this.undone = [];
    this.pending.push(action);
    this.game = this.#after(this.game, action);
  }

  /**
   * Takes in the next stored action, which may come from another tab.
   * @param {string} action @param {Board} board @returns {number} How many pending actions it displaced.
   */
  confirm(action, board) {
    const displaced = this.pending[0] === action ? 0 : this.pending.length;
    if (this.pending.shift() !== action) this.#forget();
    this.#learn(action, board);
    this.#confirmed = { ...this.#after(this.#confirmed, action), board };
    this.stored++;
    this.#predict();
    return displaced;
  }

  /**
   * Takes in a snapshot, and keeps the pending actions that it lacks and that still follow from it.
   * @param {Pick<Seat, "n" | "line" | "board">} seat @returns {number} How many pending actions it displaced.
   */
  adopt(seat) {
    this.#confirmed = this.#replay(seat.line ?? []);
    const arrived = this.pending.splice(0, Math.max(0, seat.n - this.stored));
    const expected = arrived.reduce(lineAfter, this.#line);
    const follows = String(expected) === String(this.#confirmed.line);
    const agrees = follows && seat.n === this.stored + arrived.length;
    // If all arrived and another tab played on from there, nothing is lost.
    const continued = !this.pending.length && String(this.#confirmed.line).startsWith(String(expected));
    const displaced = agrees || continued ? 0 : arrived.length + this.pending.length;
    if (!agrees) this.#forget();
    if (seat.board) this.#confirmed = { ...this.#confirmed, board: seat.board };
    this.stored = seat.n;
    this.#predict();
    return displaced;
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
    this.#line = this.#confirmed.line;
    this.game = this.#confirmed;
    for (const [index, action] of this.pending.entries()) {
      // A reserve card can finish a suit, which takes away cards that the player has since moved.
      if (!isAllowed(this.game, action)) {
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
