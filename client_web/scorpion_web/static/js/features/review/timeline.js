/** A finished game as a row of moments, one after each action of either seat. */

import { isSolved, openingOf, progressOf } from "../../rules/board.js";
import { act, startGame } from "../../rules/game.js";

/**
 * @import { Action, GameRecord } from "../../platform/net/replies.js"
 * @import { Game } from "../../rules/game.js"
 * @typedef {{game: Game, n: number, progress: number, best: number}} SeatState
 * @typedef {{at_ms: number, seats: SeatState[], last: {seat: number, move: string} | null}} Moment
 */

/** @param {Pick<GameRecord, "rules" | "deal">} record @param {Action[][]} actionsBySeat @returns {Moment[]} */
export function momentsOf({ rules, deal }, actionsBySeat) {
  /** @param {Game} game @param {number} n @param {number} best */
  const stateOf = (game, n, best) => {
    const progress = progressOf(game.board, rules);
    return { game, n, progress, best: Math.max(best, progress) };
  };
  let seats = actionsBySeat.map(() => stateOf(startGame(rules, openingOf(deal)), 0, 0));
  /** @type {Moment[]} */
  const moments = [{ at_ms: 0, seats, last: null }];
  const actions = actionsBySeat.flatMap((own, seat) => own.map((action) => ({ ...action, seat })));
  for (const { seat, move, at_ms } of actions.sort((a, b) => a.at_ms - b.at_ms)) {
    const { game, n, best } = seats[seat];
    const next = act(game, move, (place) => deal[place]);
    seats = seats.with(seat, stateOf(next, n + 1, best));
    moments.push({ at_ms, seats, last: { seat, move } });
  }
  return moments;
}

/** In a party, others than the winner may have. @param {GameRecord} record @param {number} seat */
export const hasSolved = (record, seat) =>
  isSolved(momentsOf(record, [record.seats[seat].actions]).at(-1)?.seats[0].progress);

/** The index of the moment just after a seat's action number `n`. @param {Moment[]} moments @param {number} seat @param {number} n */
export const momentOf = (moments, seat, n) => moments.findIndex(({ seats }) => seats[seat].n === n);
