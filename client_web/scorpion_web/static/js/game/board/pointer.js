/** Taps and drags, by mouse, finger or pen. */

import { nextHigher } from "../../rules/cards.js";
import { spotOf } from "./hand.js";

/** @import { Hand } from "./hand.js" */

const DRAG_STARTS_PX = 6;
/** A hurried tap slides a little, and is still a tap. */
const SLOPPY_TAP_PX = 16;

/** @param {Hand} hand @param {AbortSignal} signal */
export function listenToPointer(hand, signal) {
  const { element } = hand.view;
  /** @type {Drag | null} */
  let drag = null;
  let dragged = false;

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    const spot = spotOf(event.target);
    dragged = false;
    drag?.release();
    drag = spot?.card && hand.player.canPlay() ? new Drag(hand, spot.card, spot.column, event) : null;
  });
  addEventListener("pointermove", (event) => event.isPrimary && drag?.follow(event), { signal });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    const end = (/** @type {PointerEvent} */ event) => {
      if (!event.isPrimary) return;
      if (drag?.lifted) finish(type === "pointerup");
      drag = null;
    };
    addEventListener(type, end, { signal });
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && drag && finish(false), { signal });
  // An undo, or a move in another tab, can take the cards from under the finger.
  hand.view.drawn.listen(() => drag?.lifted && !drag.holdsItsPile() && finish(false), signal);

  /** @param {boolean} dropped */
  function finish(dropped) {
    const ended = drag;
    drag = null;
    dragged = true;
    ended?.end(dropped);
  }

  // Enter, Space and a screen reader's double tap arrive as clicks too, with a `detail` of 0.
  element.addEventListener("click", (event) => {
    const spot = spotOf(event.target);
    if (dragged && event.detail) return;
    if (spot) hand.tap(spot.card, spot.column, { byKey: event.detail === 0 });
    else hand.hold(null);
  });
  element.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse") hand.pointAt(spotOf(event.target)?.card ?? null);
  });
  element.addEventListener("pointerleave", () => hand.pointAt(null));
  element.addEventListener("contextmenu", (event) => drag && event.preventDefault());
}

class Drag {
  lifted = false;
  /** @type {HTMLElement[]} */
  #faces = [];
  #dx = 0;
  #dy = 0;

  /** @param {Hand} hand @param {string} card @param {number} column @param {PointerEvent} start */
  constructor(hand, card, column, start) {
    this.hand = hand;
    this.card = card;
    this.column = column;
    this.start = start;
    this.heldBefore = hand.held;
  }

  /** @param {PointerEvent} event */
  follow(event) {
    this.#dx = event.clientX - this.start.clientX;
    this.#dy = event.clientY - this.start.clientY;
    if (!this.lifted && Math.hypot(this.#dx, this.#dy) < DRAG_STARTS_PX) return;
    if (!this.lifted) this.#lift();
    for (const face of this.#faces) face.style.translate = `${this.#dx}px ${this.#dy}px`;
  }

  /** @param {boolean} dropped False if it was cancelled, or the browser took the gesture over to scroll. */
  end(dropped) {
    this.hand.view.animate(() => {
      this.release();
      if (dropped) this.#drop();
      else this.hand.hold(this.heldBefore);
    });
  }

  holdsItsPile() {
    const pile = this.hand.pileOf(this.card);
    const same =
      pile.length === this.#faces.length && pile.every((card, row) => card.contains(this.#faces[row]));
    return same && spotOf(pile[0])?.column === this.column;
  }

  release() {
    for (const face of this.#faces) {
      face.style.translate = "";
      face.classList.remove("lifted");
    }
  }

  #lift() {
    this.lifted = true;
    this.hand.hold(this.card);
    this.#faces = this.hand
      .pileOf(this.card)
      .map((card) => /** @type {HTMLElement} */ (card.firstElementChild));
    for (const face of this.#faces) {
      for (const animation of face.getAnimations()) animation.cancel();
      face.classList.add("lifted");
    }
  }

  #drop() {
    const { hand, card, column } = this;
    if (Math.hypot(this.#dx, this.#dy) < SLOPPY_TAP_PX) {
      hand.hold(this.heldBefore);
      hand.tap(card, column);
      return;
    }
    const target = this.#columnBelow();
    const aimsAtOwnColumn = hand.view.board.columns[column].includes(nextHigher(card) ?? "");
    if (this.#isOverBoard() && (target !== column || aimsAtOwnColumn)) hand.put(card, target);
    else hand.hold(null);
  }

  #isOverBoard() {
    const { left, right, top, bottom } = this.hand.view.element.getBoundingClientRect();
    const [x, y] = [this.start.clientX + this.#dx, this.start.clientY + this.#dy];
    return Math.max(left - x, x - right, top - y, y - bottom) <= SLOPPY_TAP_PX;
  }

  /** The nearest column, unless the card also overlaps one that takes it. */
  #columnBelow() {
    const { columns } = this.hand.view;
    const place = this.column + this.#dx / columns[0].getBoundingClientRect().width;
    const nearest = Math.min(columns.length - 1, Math.max(0, Math.round(place)));
    const targets = this.hand.targetsOf(this.card);
    if (nearest === this.column || targets.includes(nearest)) return nearest;
    return targets.find((target) => Math.abs(target - place) < 0.85) ?? nearest;
  }
}
