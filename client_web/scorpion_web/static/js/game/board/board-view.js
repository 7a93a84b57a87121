/**
 * The board widget, for play, watching and replay. It draws the boards it is given and knows no socket.
 * Sizes and spacing are the style sheet's work; `controls.js` adds input.
 */

import { Channel } from "../../platform/base/channel.js";
import { list } from "../../platform/text/format.js";
import { cardName, t } from "../../platform/text/text.js";
import { h } from "../../platform/ui/dom.js";
import { COLUMNS, COVERED_BOARD, DEALT_ROWS } from "../../rules/board.js";
import { FACE_DOWN, isKnown } from "../../rules/cards.js";
import { partsOf, RESERVE, RESERVE_COLUMNS } from "../../rules/moves.js";
import { Arrows } from "./arrows.js";
import { cardFace } from "./card-face.js";
import { animateChange, celebrate, deal } from "./motion.js";
import { Tray } from "./tray.js";

/** @import { Board } from "../../rules/board.js" */

export class BoardView {
  board = COVERED_BOARD;
  drawn = new Channel();
  tray = new Tray();

  /** Every card, back and space drawn so far, so that each keeps its element. @type {Map<string, HTMLElement>} */
  #pieces = new Map();
  #layout;
  #arrows = new Arrows();
  /** @type {string[]} */
  #markedCards = [];
  /** @type {string | null} */
  #suggestion = null;
  #drawnBoard = COVERED_BOARD;
  #playable;
  #animating = false;
  #frame = 0;

  /** @param {string} label @param {{playable?: boolean}} [options] */
  constructor(label, { playable = false } = {}) {
    this.#playable = playable;
    const role = playable ? "group" : "img";
    this.columns = Array.from({ length: COLUMNS }, (_, index) =>
      h("div", { class: "column", role, "data-column": index + 1 }),
    );
    this.#layout = h(
      "div",
      "board-layout",
      h("div", "columns", this.columns),
      this.tray.element,
      this.#arrows.element,
    );
    // As an application, the board gets the arrow keys that a screen reader would keep for itself.
    const kind = playable
      ? { class: "board playable", role: "application" }
      : { class: "board", role: "group" };
    this.element = h("div", { ...kind, "aria-label": label }, this.#layout);
    // Scrolling moves a long column past the others, and so one end of an arrow.
    this.element.addEventListener("scroll", () => this.#annotate());
    this.#draw();
    // By the next frame the board is on the page, and has been given its first position.
    if (playable) requestAnimationFrame(() => isFreshlyDealt(this.board) && deal(this.#layout, this.tray));
  }

  /** A player's own board is drawn at once; any other, once a frame at most. @param {Board} board */
  show(board) {
    if (JSON.stringify(board) === JSON.stringify(this.board)) return;
    this.board = board;
    cancelAnimationFrame(this.#frame);
    const draw = () => {
      const before = this.#drawnBoard;
      this.animate(() => this.#draw());
      if (before !== COVERED_BOARD) celebrate(this.#layout, this.tray, before, board);
    };
    if (this.#playable || !this.element.isConnected) draw();
    else this.#frame = requestAnimationFrame(draw);
  }

  /** Lets the cards glide to wherever the change puts them. @param {() => void} change */
  animate(change) {
    if (this.#animating) return change();
    this.#animating = true;
    try {
      animateChange(this.#layout, this.tray, change);
    } finally {
      this.#animating = false;
    }
  }

  /** The element of a face-up card. @param {string | null} card */
  cardElement(card) {
    return card && this.board.columns.some((cards) => cards.includes(card)) ? this.#card(card) : null;
  }

  /** The element that a move to this column lands on: its free card, or its space. @param {number} column */
  landingElement(column) {
    return this.#piecesOf(column).at(-1) ?? null;
  }

  /** Gives a class to these elements, and to no others. @param {string} name @param {(Element | null)[]} elements */
  mark(name, elements) {
    for (const piece of this.#pieces.values()) piece.classList.toggle(name, elements.includes(piece));
  }

  /** Rings these cards, whenever they are face up, until it is given others. @param {string[]} cards */
  markCards(cards) {
    if (String(cards) === String(this.#markedCards)) return;
    this.#markedCards = cards;
    this.#annotate();
  }

  /** Recommends a move, or none: both its ends light up, and an arrow joins them. @param {string | null} move */
  suggest(move) {
    if (move === this.#suggestion) return;
    this.#suggestion = move;
    this.#annotate();
  }

  #annotate() {
    const suggested = this.#endsOf(this.#suggestion);
    this.mark(
      "marked",
      this.#markedCards.map((card) => this.cardElement(card)),
    );
    this.mark("suggested", suggested.flat());
    this.tray.reserve.classList.toggle("suggested", this.#suggestion === RESERVE);
    this.#arrows.show(suggested);
  }

  /** Where a move starts and lands; the reserve lands in three places. @param {string | null} move */
  #endsOf(move) {
    if (!move) return [];
    const { card, target } = partsOf(move);
    const from = move === RESERVE ? this.board.reserve && this.tray.reserve : this.cardElement(card);
    return (move === RESERVE ? RESERVE_COLUMNS : [target]).flatMap((column) => {
      const to = this.landingElement(column);
      return from && to ? [[from, to]] : [];
    });
  }

  #draw() {
    const focused = this.element.contains(document.activeElement) ? document.activeElement : null;
    for (const [index, cards] of this.board.columns.entries()) {
      const column = this.columns[index];
      arrange(column, this.#piecesOf(index));
      const down = cards.filter((card) => card === FACE_DOWN).length;
      column.style.setProperty("--down", String(down));
      column.style.setProperty("--covered", String(Math.max(1, cards.length - down - 1)));
      this.#describe(index, down);
    }
    const longest = Math.max(
      ...this.board.columns.map((cards) => cards.filter((card) => card !== FACE_DOWN).length),
    );
    this.#layout.style.setProperty("--longest", String(longest));
    this.tray.show(this.board);
    this.#annotate();
    this.#drawnBoard = this.board;
    // Moving an element drops its focus.
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    this.drawn.emit();
  }

  /** @param {number} index @param {number} down */
  #describe(index, down) {
    const cards = this.board.columns[index];
    const name = t("board-column", { column: index + 1, down });
    if (!this.#playable) {
      const contents = cards.length
        ? cards.filter(isKnown).map((card) => cardName(card))
        : [t("board-empty")];
      this.columns[index].ariaLabel = list([name, ...contents], "unit");
      return;
    }
    this.columns[index].ariaLabel = name;
    for (const [row, card] of cards.entries()) {
      const load = cards.length - 1 - row;
      if (isKnown(card)) this.#card(card).ariaLabel = t("board-card", { card, load });
    }
  }

  /** @param {number} column */
  #piecesOf(column) {
    const cards = this.board.columns[column];
    if (!cards.length) {
      const space = () => this.#control({ class: "space" }, t("board-space", { column: column + 1 }));
      return [this.#piece(`space ${column}`, space)];
    }
    return cards.map((card, row) => {
      if (isKnown(card)) return this.#card(card);
      const back = this.#piece(`back ${column} ${row}`, () => h("div", "card", cardFace(card)));
      back.classList.toggle("down", card === FACE_DOWN);
      return back;
    });
  }

  /** @param {string} card */
  #card(card) {
    return this.#piece(card, () => {
      const element = this.#control({ class: "card", "data-card": card }, cardName(card));
      element.append(cardFace(card));
      return element;
    });
  }

  /** @param {Record<string, string>} attributes @param {string} label */
  #control(attributes, label) {
    if (!this.#playable) return h("div", attributes);
    return h("button", { ...attributes, type: "button", tabindex: -1, "aria-label": label });
  }

  /** @param {string} key @param {() => HTMLElement} make */
  #piece(key, make) {
    const piece = this.#pieces.get(key) ?? make();
    this.#pieces.set(key, piece);
    return piece;
  }
}

/** @param {Board} board */
const isFreshlyDealt = ({ columns }) => columns.every((cards) => cards.length === DEALT_ROWS);

/** Makes these a column's children, leaving alone those already in place. @param {Element} column @param {Element[]} pieces */
function arrange(column, pieces) {
  let kept = 0;
  while (kept < pieces.length && column.children[kept] === pieces[kept]) kept++;
  while (column.children[kept]) column.children[kept].remove();
  column.append(...pieces.slice(kept));
}
