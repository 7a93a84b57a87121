/** How a race stands: each seat's figures, the leader and the clock. */

import { duration, percent } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { progressOf } from "../../rules/board.js";

/**
 * @import { Race } from "../../platform/net/protocol.js"
 * @import { GameSource } from "./source.js"
 */

const URGENT_MS = 30_000;

/** A seat's figures. The player's own run ahead of the judge's. @param {GameSource} source @param {number} seat */
export function standingOf({ race, own }, seat) {
  const { moves, progress, best } = race.seats[seat];
  if (seat !== race.you || !own) return { moves, progress, best };
  const now = progressOf(own.game.board, race.rules);
  return { moves: own.game.line.length, progress: now, best: Math.max(best, now) };
}

/** The winner or, until there is one, the seat that would win if time ran out now. @param {Race} race */
export function leaderOf({ seats, result, leader }) {
  if (seats.length < 2) return null;
  return result ? result.winner : leader;
}

/** Whether a seat leads only because it reached its best progress first. @param {Race} race @param {number} seat */
export const leadsByTime = ({ seats, result, leader }, seat) =>
  !result && leader === seat && seats.some(({ best }, other) => other !== seat && best === seats[seat].best);

/** The seat, other than this one, that is furthest ahead. @param {Race} race @param {number} near */
export function bestRivalOf({ seats, leader }, near) {
  if (typeof leader === "number" && leader !== near) return leader;
  const others = [...seats.keys()].filter((seat) => seat !== near);
  return others.reduce((ahead, seat) => (seats[seat].best > seats[ahead].best ? seat : ahead));
}

/** A race counts down to its limit; a solo game, and a finished race, show the time taken. @param {GameSource} source */
export function readClock({ race, clockMs, isConnected }) {
  const when = isConnected || race.result ? "now" : "lost";
  if (race.limit_ms === null || race.result)
    return { name: t("table-time", { when }), ms: clockMs, urgent: false };
  const left = (race.ends_ms ?? race.limit_ms) - Math.max(0, clockMs);
  return {
    name: t("table-time-left", { when }),
    ms: Math.ceil(left / 1000) * 1000,
    urgent: left < URGENT_MS,
  };
}

/** @param {GameSource} source @param {number[]} seats Those on the table. */
export function standingsText(source, seats) {
  const { race } = source;
  const lines = seats.map((seat) => {
    const { moves, progress } = standingOf(source, seat);
    const name = seat === race.you ? t("table-you") : racerName(race.seats[seat]);
    return t(leaderOf(race) === seat ? "table-standing-leader" : "table-standing", {
      racer: name,
      progress: percent(progress),
      moves: Number.isNaN(moves) ? "unknown" : moves,
    });
  });
  const { name, ms } = readClock(source);
  return [...lines, t("table-standing-clock", { clock: name, time: duration(ms) })].join(" ");
}
