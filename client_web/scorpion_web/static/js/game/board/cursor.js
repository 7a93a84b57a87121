/** The keyboard's place on the board: one card or space, which is the board's only tab stop. */

import { nextHigher } from "../../rules/cards.js";
import { spotOf } from "./hand.js";

/** @import { Hand } from "./hand.js" */

export class Cursor {
  #hand;
  /** @type {HTMLElement | null} */
  #stop = null;
  #column = 0;
  #hasFocus = false;

  /** @param {Hand} hand */
  constructor(hand) {
    this.#hand = hand;
    const { element, drawn } = hand.view;
    element.addEventListener("focusin", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      this.#hasFocus = true;
      this.#rest(target);
      if (target.matches(":focus-visible")) hand.pointAt(this.#card);
    });
    element.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget) this.#hasFocus = false;
    });
    drawn.listen(() => this.#recover());
  }

  focus() {
    this.#stop?.focus({ preventScroll: true });
  }

  /** @param {number} step -1 or 1 */
  sideways(step) {
    const row = this.#row;
    const { length } = this.#hand.view.columns;
    const stops = this.#stopsIn((this.#column + step + length) % length);
    (stops[row] ?? stops.at(-1))?.focus();
  }

  /** @param {number} step Rows down; the cursor stops at the column's ends. */
  along(step) {
    const stops = this.#stopsIn(this.#column);
    stops[Math.min(stops.length - 1, Math.max(0, this.#row + step))]?.focus();
  }

  /** Puts the held cards on a column or, with none held, goes there. @param {number} column */
  toColumn(column) {
    if (this.#hand.held) this.#hand.put(this.#hand.held, column);
    else this.#stopsIn(column).at(-1)?.focus();
  }

  /** Goes to the card that this one goes on. */
  toHigher() {
    this.#hand.view.cardElement(this.#card && nextHigher(this.#card))?.focus();
  }

  sendHome() {
    const card = this.#hand.held ?? this.#card;
    if (card) this.#hand.sendHome(card);
  }

  get #row() {
    return this.#stop ? this.#stopsIn(this.#column).indexOf(this.#stop) : 0;
  }

  get #card() {
    return spotOf(this.#stop)?.card ?? null;
  }

  /** @param {number} column @returns {HTMLElement[]} */
  #stopsIn(column) {
    return [...this.#hand.view.columns[column].querySelectorAll("button")];
  }

  /** @param {HTMLElement} stop */
  #rest(stop) {
    if (this.#stop) this.#stop.tabIndex = -1;
    stop.tabIndex = 0;
    this.#stop = stop;
    this.#column = spotOf(stop)?.column ?? 0;
  }

  /** The cursor follows its card. If that has left or turned face down, it falls back to the column's end. */
  #recover() {
    const { element } = this.#hand.view;
    const stayed = element.contains(this.#stop) ? this.#stop : null;
    const stop = stayed ?? this.#stopsIn(this.#column).at(-1) ?? element.querySelector("button");
    if (stop) this.#rest(stop);
    if (this.#hasFocus && document.activeElement === document.body) this.focus();
  }
}
