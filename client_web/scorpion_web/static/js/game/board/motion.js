/**
 * Animation. Only a card's painted face ever moves: the element that takes taps is in its new place at once,
 * so nothing here can delay or misdirect input.
 */

import { wantsStillness } from "../../platform/base/settings.js";
import { isWon } from "../../rules/board.js";
import { FACE_DOWN, RANKS, SUITS } from "../../rules/cards.js";
import { cardFace } from "./card-face.js";

/**
 * @import { Board } from "../../rules/board.js"
 * @import { Tray } from "./tray.js"
 * @typedef {{x: number, y: number}} Point
 */

const SETTLING = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const GLIDE = { id: "glide", duration: 190, easing: SETTLING };
const TURN = { duration: 220, easing: "ease-out" };
/** @type {KeyframeAnimationOptions} */
const DEAL = { id: GLIDE.id, duration: 260, easing: SETTLING, fill: "backwards" };
/** @type {KeyframeAnimationOptions} */
const FLIGHT = { duration: 380, easing: "ease-in-out", fill: "both" };
/** @type {KeyframeAnimationOptions} */
const TOSS = { duration: 1100, fill: "both" };

/** The middle is the one point that turning a card does not move. @param {Element} element @returns {Point} */
function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** @param {Point} from @param {Point} to */
const offset = (from, to) => `${to.x - from.x}px ${to.y - from.y}px`;

/** @param {HTMLElement} layout */
const isStill = (layout) => wantsStillness() || !layout.isConnected;

/** Every face in the columns, with its place. @param {HTMLElement} layout */
function measure(layout) {
  const faces = /** @type {NodeListOf<HTMLElement>} */ (layout.querySelectorAll(".card > .face"));
  return new Map([...faces].map((face) => [face, middleOf(face)]));
}

/**
 * Makes a change to the cards, and lets each face travel from where it was.
 * @param {HTMLElement} layout @param {Tray} tray @param {() => void} change
 */
export function animateChange(layout, tray, change) {
  if (isStill(layout)) return change();
  const before = measure(layout);
  const backs = new Map(
    [...before].filter(([face]) => !face.dataset.suit).map(([face, at]) => [slotOf(face), at]),
  );
  const reserve = tray.reserve.matches(".spent") ? null : middleOf(tray.reserve);
  for (const animation of layout.getAnimations({ subtree: true }))
    if (animation.id === GLIDE.id) animation.cancel();
  change();
  // Everything is measured before anything is animated, so that the browser lays the page out once.
  const after = measure(layout);
  const corner = layout.getBoundingClientRect();
  const medals = Object.entries(tray.medals).filter(([, medal]) => medal.matches(".finished"));
  const homes = new Map(medals.map(([suit, medal]) => [suit, middleOf(medal)]));
  const dealtFrom = tray.reserve.matches(".spent") ? reserve : null;
  for (const [face, to] of after) {
    const from = before.get(face) ?? backs.get(slotOf(face)) ?? dealtFrom;
    if (from) glide(face, from, to);
    if (!before.has(face) && face.dataset.suit) turnUp(face);
  }
  for (const [face, from] of before) {
    const home = !after.has(face) && homes.get(face.dataset.suit ?? "");
    if (!home) continue;
    const flight = {
      translate: [offset(corner, from), offset(corner, home)],
      scale: [1, 0.4],
      opacity: [1, 1, 1, 0],
    };
    fly(layout, `${face.dataset.rank}${face.dataset.suit}`, flight, { ...FLIGHT, delay: 16 * rankOf(face) });
  }
}

/** Its column and row, by which a card that turns up takes over its back's glide. @param {HTMLElement} face */
function slotOf(face) {
  const cards = [...(face.closest(".column")?.children ?? [])];
  return `${face.closest(".column")?.getAttribute("data-column")} ${cards.findIndex((card) => card.contains(face))}`;
}

/** @param {HTMLElement} face */
const rankOf = (face) => RANKS.indexOf(face.dataset.rank ?? "");

/** @param {HTMLElement} face @param {Point} from @param {Point} to */
function glide(face, from, to) {
  if (Math.hypot(from.x - to.x, from.y - to.y) < 1 || face.style.translate) return;
  const layer = Math.abs(from.x - to.x) < 1 ? "auto" : "2";
  face.animate({ translate: [offset(to, from), "0 0"], zIndex: [layer, layer] }, GLIDE);
}

/** The card wears a back until it stands on its edge. @param {HTMLElement} face */
function turnUp(face) {
  const back = face.appendChild(cardFace(FACE_DOWN));
  const edgeOn = [0, 0.45, 0.45, 1];
  face.animate({ scale: ["1 1", "0 1.06", "0 1.06", "1 1"], offset: edgeOn }, TURN);
  removeAfter(back, back.animate({ opacity: [1, 1, 0, 0], offset: edgeOn }, TURN));
}

/**
 * Sends a card that is only for show across the board.
 * @param {HTMLElement} layout @param {string} card
 * @param {PropertyIndexedKeyframes} flight @param {KeyframeAnimationOptions} timing
 */
function fly(layout, card, flight, timing) {
  const face = layout.appendChild(cardFace(card));
  removeAfter(face, face.animate(flight, timing));
}

/** @param {Element} element @param {Animation} animation */
function removeAfter(element, animation) {
  animation.onfinish = animation.oncancel = () => element.remove();
}

/** The cards come out of the reserve's place, a row at a time. @param {HTMLElement} layout @param {Tray} tray */
export function deal(layout, tray) {
  if (isStill(layout)) return;
  const from = middleOf(tray.reserve);
  for (const [index, [face, to]] of [...measure(layout)].entries()) {
    const delay = 30 * (index % 7) + 8 * Math.floor(index / 7);
    face.animate({ translate: [offset(to, from), "0 0"], opacity: [0, 1, 1, 1] }, { ...DEAL, delay });
  }
}

/**
 * Greets each suit that has just been finished, and the win.
 * @param {HTMLElement} layout @param {Tray} tray @param {Board} before @param {Board} after
 */
export function celebrate(layout, tray, before, after) {
  if (isStill(layout)) return;
  for (const suit of after.finished.filter((suit) => !before.finished.includes(suit))) {
    tray.medals[suit].animate({ scale: [1, 1.35, 1] }, { duration: 420, delay: 260, easing: "ease-in-out" });
    for (const face of layout.querySelectorAll(`.card > [data-suit="${suit}"]`)) {
      const delay = GLIDE.duration + 22 * rankOf(/** @type {HTMLElement} */ (face));
      face.animate([{ backgroundColor: "var(--gold)", scale: 1.08, offset: 0.4 }], { duration: 300, delay });
    }
  }
  if (isWon(after) && !isWon(before)) tossCourts(layout);
}

/** The twelve courts leap from the foot of the board, and fall back. @param {HTMLElement} layout */
function tossCourts(layout) {
  const { width, height } = layout.getBoundingClientRect();
  const moments = Array.from({ length: 17 }, (_, step) => step / 16);
  const courts = [..."JQK"].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
  for (const [index, card] of courts.entries()) {
    const aim = ((index * 5) % 12) / 11 - 0.5;
    const leap = 0.9 + 0.1 * (index % 3);
    /** @param {number} t */
    const place = (t) => `${width * (0.5 + aim * (0.3 + t))}px ${height * (1.2 - 4 * leap * t * (1 - t))}px`;
    const flight = { translate: moments.map(place), rotate: ["0deg", `${aim * 120}deg`], scale: [1.3, 1.3] };
    fly(layout, card, flight, { ...TOSS, delay: 200 + 35 * index });
  }
}

/** A refused card shakes its head. @param {Element} card */
export function shake(card) {
  if (!wantsStillness()) card.firstElementChild?.animate({ rotate: ["0deg", "-4deg", "4deg", "0deg"] }, 200);
}
