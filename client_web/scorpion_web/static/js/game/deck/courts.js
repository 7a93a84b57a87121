/** A court card's portrait: an animal, dressed for its rank, under its suit's sky. */

import { ANIMALS } from "./animals.js";
import { oval, PANEL, paths, symmetric } from "./layers.js";
import { pip } from "./pips.js";

/** @import { Layer } from "./layers.js" */

/** @param {number} x @param {number} y @param {number} r */
const star = (x, y, r) =>
  `M${x},${y - r}q0,${r} ${r},${r}q${-r},0 ${-r},${r}q0,${-r} ${-r},${-r}q${r},0 ${r},${-r}z`;

/** @type {Layer[]} */
const SCENERY = [
  ["sky", PANEL],
  ["halo", oval(0, 46, 35)],
  ["gold", oval(0, 46, 38), 0.5],
  ["deep", "M-44,76Q-32,66 -14,76T44,70V99q0,5 -5,5H-39q-5,0 -5,-5z"],
  ...symmetric([["gold", star(37.5, 7, 3.6) + star(40, 17, 1.5)]]),
];

/** @type {Record<string, Layer[]>} */
const ROBES = {
  K: symmetric([
    ["gilt", "M0,72L18,71Q37,77 39,104L0,104Z"],
    ["deep", "M0,74L14,74 12,104 0,104Z"],
    ["cream", "M12,70Q31,72 35,87Q25,89 21,104L10,104Q15,88 12,70Z"],
    ["soot", "M20,77l1.3,4 -2.6,0zM28,80l1.3,4 -2.6,0zM19,87l1.3,4 -2.6,0zM16,96l1.3,4 -2.6,0z"],
    ["gold", "M13,84Q9,92 0,93", 1.6],
  ]),
  Q: symmetric([
    ["sand", "M0,78L12,75Q32,79 35,104L0,104Z"],
    ["cream", "M0,78L24,81Q27,92 26,104L0,104Z"],
    ["gilt", "M0,79Q8,79 11,73L26,81Q20,101 0,101Z"],
    ["deep", "M0,84.5Q11,84.5 15.5,76.5", 3],
    ["suit", "M0,95.5Q16,95.5 22,80.5", 3.4],
    ["cream", oval(9.5, 88, 1.3) + oval(13.5, 85.5, 1.3) + oval(16.5, 82, 1.3) + oval(18.7, 78.8, 1.2)],
    ["gold", "M0,79.5Q8,79.5 11,73.5", 1.6],
  ]),
  J: [
    ...symmetric([
      ["tan", "M0,58L9,58 11,78 0,78Z"],
      ["gilt", "M0,76L13,74Q31,79 33,104L0,104Z"],
      ["deep", "M22,80L21,104M27.5,88L27.5,104", 1.4],
    ]),
    ["deep", "M-20,78 -13,75 20,104H8z"],
    ["sand", "M9,78Q21,80 23,97L17,94 14,99Q14,86 6,82z"],
    ["cream", "M-14,70Q0,78 14,70Q18,75 15,79Q0,88 -15,79Q-18,75 -14,70z"],
    ["suit", "M-15,75Q0,83.5 15,75", 1.4],
  ],
};

/** @type {Record<string, Layer[]>} */
const HEADWEAR = {
  K: symmetric([
    ["deep", "M0,16Q9,16 11,30L0,30Z"],
    ["gold", `M0,12L4.5,24 8,17 10,25 15.5,19 12,35Q6,33 0,33Z${oval(8, 16, 1.5)}${oval(15.8, 18, 1.5)}`],
    ["gold", star(0, 9.5, 4.5)],
    ["gilt", "M0,29.5Q7,29.5 12.8,31.5L12,35.5Q6,33.5 0,33.5Z"],
    ["suit", "M0,21L2.2,24.5 0,28Z"],
  ]),
  Q: symmetric([
    ["gold", "M0,17Q5,22 3.5,28Q6,24 10.5,24Q11.5,30 9.5,35Q5,33 0,33Z"],
    ["cream", oval(0, 15.5, 1.8) + oval(10.8, 22.5, 1.5)],
    ["gilt", "M0,32.5Q5,32.5 9.5,34.3", 2],
    ["suit", oval(0, 26.5, 1.7, 2.6)],
  ]),
  J: [
    ["cream", "M2,27C-2,17 3,9 12,7C9,12 11,21 2,27z"],
    ["gilt", "M2,27Q4,16 9.5,10", 0.7],
    ["deep", "M-11,35Q-13,23 0,23T11,35Q0,32 -11,35z"],
    ["gold", "M-11,34Q0,30.5 11,34", 2.6],
    ["gold", oval(2, 27.5, 2)],
  ],
};

/** @type {Layer[]} */
const BROOCH = [
  ["gold", oval(0, 93, 8.5)],
  ["cream", oval(0, 93, 7)],
];

/** @param {string} card */
export function court(card) {
  const [rank, suit] = card;
  const layers = [...SCENERY, ...ROBES[rank], ...symmetric(ANIMALS[card]), ...HEADWEAR[rank], ...BROOCH];
  return [...paths(layers), pip(suit, 0, 93, 10)];
}
