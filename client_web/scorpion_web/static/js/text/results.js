/** How a game ended, in words. */

import { isolated } from "./format.js";

/**
 * @import { Player, Result, Unranked } from "../net/protocol.js"
 * @typedef {{player: Player | null, ghost: boolean}} Racer
 */

/** @type {Record<Unranked, string>} */
export const WHY_UNRANKED = {
  chosen_deal: "the deal was chosen",
  repeat: "this was not the first game on this deal",
  hint: "a hint was taken",
  bot: "a bot played it",
  too_fast: "it was faster than a quarter of a second a move",
};

/** @param {Racer} racer */
export const racerName = ({ player, ghost }) =>
  isolated(player?.name ?? "Nobody") + (ghost ? "’s ghost" : "");

/**
 * @param {Result} result @param {Racer[]} seats @param {number | null} you The reader's seat.
 * @returns {{headline: string, detail: string}}
 */
export function resultText({ winner, reason }, seats, you) {
  if (reason === "aborted") return { headline: "Race called off", detail: "It ended before the start." };
  if (winner === null) {
    return seats.length === 1
      ? { headline: "Game given up", detail: "This deal was left unfinished." }
      : { headline: "A draw", detail: "Time ran out with neither racer ahead." };
  }
  /** @param {number} seat */
  const name = (seat) => (seat === you ? "You" : racerName(seats[seat]));
  const details = {
    solved: () => (seats.length === 1 ? "All four suits, King to Ace." : "First to finish all four suits."),
    time: () => "Time ran out, so the best progress decided it.",
    resigned: () => `${name(1 - winner)} resigned.`,
    abandoned: () => `${name(1 - winner)} left the race.`,
  };
  return { headline: winner === you ? "You win!" : `${name(winner)} wins`, detail: details[reason]() };
}
