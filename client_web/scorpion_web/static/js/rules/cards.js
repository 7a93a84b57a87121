/** A card is its two-letter name, such as `9S` or `TH`. */

export const RANKS = "A23456789TJQK";
export const SUITS = "SHDC";
export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

export const FACE_DOWN = "??";
/** Stands for a card that a move has turned up, until the server says which it is. */
export const TURNING = "!!";

/** @param {string} card */
export const isKnown = (card) => card !== FACE_DOWN && card !== TURNING;

/** The card that this one goes on; none for a King. @param {string} card */
export const nextHigher = (card) => neighbour(card, 1);

/** The card that goes on this one; none for an Ace. @param {string} card */
export const nextLower = (card) => neighbour(card, -1);

/** @param {string} card @param {number} step */
function neighbour(card, step) {
  const rank = isKnown(card) && RANKS[RANKS.indexOf(card[0]) + step];
  return rank ? rank + card[1] : null;
}
