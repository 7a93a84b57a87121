/** The suits' signs, and where they stand on the cards from Ace to 10. */

import { svg } from "../../platform/ui/dom.js";
import { oval, paths, withReflection } from "./layers.js";

const STEM = "M0,5L3,5Q3,36 17,46L17,49 0,49Z";

/** The right half of each sign, which is 100 units high and centred on the origin. @type {Record<string, string>} */
const HALVES = {
  S: `M0,-50C11,-27 44,-14 44,11C44,36 11,40 0,16Z${STEM}`,
  H: "M0,-24C8,-55 47,-52 47,-18C47,7 13,24 0,49Z",
  D: "M0,-51Q17,-22 41,0Q17,22 0,51Z",
  C: `M0,-49C22,-49 29,-24 12,-9C30,-21 48,-8 48,10C48,35 13,41 0,13Z${STEM}`,
};

/** @param {string} suit @param {number} x @param {number} y @param {number} size Negative for upside down. */
export const pip = (suit, x, y, size) =>
  svg("path", { d: withReflection(HALVES[suit]), transform: `translate(${x} ${y})scale(${size / 100})` });

/** How far down the card each pip stands, from -1 to 1: first in the side rows, then in the middle one. */
const LAYOUTS = /** @type {Record<string, number[][]>} */ ({
  2: [[], [-0.8, 0.8]],
  3: [[], [-1, 0, 1]],
  4: [[-0.85, 0.85], []],
  5: [[-0.95, 0.95], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
});

/** @param {string} card From 2 to 10. */
export function pips([rank, suit]) {
  const [sides, middle] = LAYOUTS[rank];
  const size = [27, 0, 26, 23, 20][sides.length];
  const reach = 46 - size / 2;
  /** @param {number} x @param {number[]} row */
  const place = (x, row) => row.map((y) => pip(suit, x, 52 + y * reach, y > 0 ? -size : size));
  return [...place(-24, sides), ...place(0, middle), ...place(24, sides)];
}

/** One great pip in the sun. @param {string} suit */
export function ace(suit) {
  const rays = Array.from({ length: 32 }, (_, ray) => {
    /** @param {number} turn @param {number} radius */
    const point = (turn, radius) => {
      const angle = ((ray + turn) * Math.PI) / 16;
      return `${radius * Math.sin(angle)},${52 + radius * Math.cos(angle)}`;
    };
    return `M${point(-0.4, 34.5)} ${point(0, ray % 2 ? 38.5 : 41)} ${point(0.4, 34.5)}`;
  });
  return [
    ...paths([
      ["gilt", rays.join("")],
      ["gilt", oval(0, 52, 32.5), 1],
    ]),
    pip(suit, 0, { S: 50, H: 55, C: 50 }[suit] ?? 52, suit === "H" ? 46 : 52),
  ];
}
