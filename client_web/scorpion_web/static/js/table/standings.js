/** How a race stands: each seat's figures, the leader and the clock. */

import { progressOf } from "../rules/board.js";
import { count, duration } from "../text/format.js";
import { racerName } from "../text/results.js";

/** @import { RaceFeed } from "../race/feed.js" */

const URGENT_MS = 30_000;

/** A seat's figures. The player's own run ahead of the server's. @param {RaceFeed} feed @param {number} seat */
export function standingOf({ race, own }, seat) {
  const { moves, progress, best } = race.seats[seat];
  if (seat !== race.you || !own) return { moves, progress, best };
  const now = progressOf(own.game.board, race.rules);
  return { moves: own.game.line.length, progress: now, best: Math.max(best, now) };
}

/** The seat with the higher best progress, which is what counts at the time limit. @param {RaceFeed} feed */
export function leaderOf({ race }) {
  if (race.seats.length < 2) return null;
  if (race.result) return race.result.winner;
  const [first, second] = race.seats.map(({ best }) => best);
  return first === second ? null : Number(second > first);
}

/** A race counts down to its limit; a solo game, and a finished race, show the time taken. @param {RaceFeed} feed */
export function readClock({ race, clockMs }) {
  if (race.limit_ms === null || race.result) return { name: "Time", ms: clockMs, urgent: false };
  const left = race.limit_ms - Math.max(0, clockMs);
  return { name: "Time left", ms: Math.ceil(left / 1000) * 1000, urgent: left < URGENT_MS };
}

/** @param {RaceFeed} feed */
export function standingsText(feed) {
  const seats = feed.race.seats.map((racer, seat) => {
    const { moves, progress } = standingOf(feed, seat);
    return `${seat === feed.race.you ? "You" : racerName(racer)}: ${progress}%, ${count(moves, "move")}.`;
  });
  const { name, ms } = readClock(feed);
  return `${seats.join(" ")} ${name}: ${duration(ms)}.`;
}
