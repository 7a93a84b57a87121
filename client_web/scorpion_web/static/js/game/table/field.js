/** The order of a round's seats while it runs. */

import { isSolved } from "../../rules/board.js";

/**
 * @import { Race, Seat } from "../../platform/net/protocol.js"
 * @typedef {{seat: number, place: number, isShared: boolean}} Position
 */

/** @param {Seat} seat */
export const hasSolved = ({ best }) => isSolved(best);

/** @param {Race} race @param {Seat} seat */
export const hasResigned = ({ result }, seat) => !result && seat.place !== null && !hasSolved(seat);

/**
 * Best first. Who reached a progress first is known only of the leader, so other level seats share a place.
 * @param {Race} race @returns {Position[]}
 */
export function fieldOf(race) {
  const marks = race.seats.map((state, seat) => {
    if (state.place === null) return 1000 + 2 * (100 - state.best) - Number(seat === race.leader);
    return hasResigned(race, state) ? 2000 + state.place : state.place;
  });
  const order = marks.toSorted((first, second) => first - second);
  return marks
    .map((mark, seat) => ({
      seat,
      place: order.indexOf(mark) + 1,
      isShared: order.indexOf(mark) !== order.lastIndexOf(mark),
    }))
    .sort((first, second) => first.place - second.place);
}

/** The leader, this seat and those next to it, filled up to `most`. @param {Position[]} field @param {number} seat @param {number} most */
export function around(field, seat, most) {
  const own = field.findIndex((position) => position.seat === seat);
  const from = Math.max(1, Math.min(own - 1, field.length - most + 1));
  return [field[0], ...field.slice(from, from + most - 1)];
}

/** The best seats, those that still play first. @param {Race} race @param {number} most @param {number | null} [but] */
export function worthWatching(race, most, but = null) {
  const isDone = (/** @type {number} */ seat) => Number(race.seats[seat].place !== null);
  return fieldOf(race)
    .map(({ seat }) => seat)
    .filter((seat) => seat !== but)
    .sort((first, second) => isDone(first) - isDone(second))
    .slice(0, most);
}
