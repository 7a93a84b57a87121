/**
 * Animation. Only a card's painted face ever moves: the element that takes taps is in its new place at once,
 * so nothing here can delay or misdirect input.
 */

import { wantsStillness } from "../app/settings.js";

const GLIDE = { id: "glide", duration: 190, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
const TURN = { duration: 170, easing: "ease-out" };
const LEAVE = { duration: 420, easing: "ease-in" };

/** The middle is the one point that turning a card does not move. @param {Element} face */
function middleOf(face) {
  const { left, top, width, height } = face.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * Makes a change to the cards, and lets each face travel from where it was.
 * @param {HTMLElement} table @param {() => void} change
 * @param {(face: HTMLElement) => boolean} hasLeft Whether a face that is gone belongs to a finished suit.
 */
export function animateChange(table, change, hasLeft) {
  if (wantsStillness() || !table.isConnected) return change();
  const faces = () => [.../** @type {NodeListOf<HTMLElement>} */ (table.querySelectorAll(".card > .face"))];
  const before = new Map(faces().map((face) => [face, middleOf(face)]));
  for (const animation of table.getAnimations({ subtree: true }))
    if (animation.id === GLIDE.id) animation.cancel();
  change();
  // Everything is measured before anything is animated, so that the browser lays the page out once.
  const after = new Map(faces().map((face) => [face, middleOf(face)]));
  const origin = table.getBoundingClientRect();
  for (const [face, to] of after) {
    const from = before.get(face);
    if (from) glide(face, from.x - to.x, from.y - to.y);
    else face.animate({ scale: ["0.1 1", "1 1"] }, TURN);
  }
  for (const [face, from] of before) {
    if (!after.has(face) && hasLeft(face)) leave(table, face, from.x - origin.left, from.y - origin.top);
  }
}

/** @param {HTMLElement} face @param {number} dx @param {number} dy */
function glide(face, dx, dy) {
  if (Math.hypot(dx, dy) < 1 || face.style.translate) return;
  const layer = Math.abs(dx) < 1 ? "auto" : "2";
  face.animate({ translate: [`${dx}px ${dy}px`, "0 0"], zIndex: [layer, layer] }, GLIDE);
}

/** Lets a copy of a face float off the table. @param {HTMLElement} table @param {HTMLElement} face @param {number} x @param {number} y */
function leave(table, face, x, y) {
  const copy = /** @type {HTMLElement} */ (face.cloneNode(true));
  table.append(copy);
  const flight = {
    translate: [`calc(${x}px - 50%) calc(${y}px - 50%)`, `calc(${x}px - 50%) -100%`],
    opacity: [1, 1, 0],
  };
  copy.animate(flight, LEAVE).onfinish = () => copy.remove();
}

/** A refused card shakes its head. @param {Element} card */
export function shake(card) {
  if (!wantsStillness()) card.firstElementChild?.animate({ rotate: ["0deg", "-4deg", "4deg", "0deg"] }, 200);
}
