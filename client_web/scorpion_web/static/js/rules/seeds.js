/** The order of the deck that a seed stands for. */

import { DECK } from "./cards.js";
import { sha256 } from "./sha256.js";

/** @param {string} seed */
export function dealOf(seed) {
  return DECK.map((card) => sha256(`scorpion-1:${seed}:${card}`) + card)
    .sort()
    .map((keyed) => keyed.slice(-2));
}
