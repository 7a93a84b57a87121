/** The drawings on the cards, each on a 100-unit square. */

import { svg } from "../ui/dom.js";

/** @param {number} x @param {number} y @param {number} radius */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

const STEM = "M47 52h6q0 34 15 44H32q15-10 15-44z";

/** @type {Record<string, string>} */
const SUIT_SHAPES = {
  S: `M50 2c12 22 43 36 43 59 0 23-32 28-43 4C39 89 7 84 7 61 7 38 38 24 50 2z${STEM}`,
  H: "M50 96C38 74 4 58 4 31 4 2 42-2 50 27 58-2 96 2 96 31c0 27-34 43-46 65z",
  D: "M50 1q17 28 40 49Q67 71 50 99 33 71 10 50 33 29 50 1z",
  C: `${disc(50, 25, 22)}${disc(25, 59, 22)}${disc(75, 59, 22)}${disc(50, 51, 11)}${STEM}`,
};

/** The King and the Queen are known by their crowns, and the Jack by his shield. @type {Record<string, string>} */
const COURT_SHAPES = {
  K: `M14 76 4 30l26 20 20-28 20 28 26-20-10 46zM14 82h72v11H14zM47 0h6v6h6v6h-6v16h-6V12h-6V6h6z`,
  Q: `M20 76 6 42q16 16 22 12l-2-26q11 22 17 20l7-29 7 29q6 2 17-20l-2 26q6 4 22-12L80 76zM20 82h60q0 10-8 10H28q-8 0-8-10z${disc(6, 34, 5)}${disc(25, 19, 5)}${disc(50, 9, 6)}${disc(75, 19, 5)}${disc(94, 34, 5)}`,
  J: "M50 2q17 11 38 11v29L50 20 12 42V13q21 0 38-11zM12 54l38-22 38 22Q84 82 50 98 16 82 12 54z",
};

/** @param {string} className @param {string} path */
const drawing = (className, path) =>
  svg("svg", { class: className, viewBox: "0 0 100 100" }, svg("path", { d: path }));

/** @param {string} suit */
export const suitMark = (suit) => drawing("pip", SUIT_SHAPES[suit]);

/** The picture in the middle of a card. @param {string} card */
export function centrepiece([rank, suit]) {
  return rank in COURT_SHAPES ? drawing("art court", COURT_SHAPES[rank]) : drawing("art", SUIT_SHAPES[suit]);
}
