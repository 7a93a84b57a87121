/** How a game ended, in words. */

import { isolated, ordinal } from "./format.js";

/**
 * @import { Player, Result, Unranked, Unrated } from "../net/protocol.js"
 * @typedef {{player: Player | null, ghost: boolean, best?: number, place?: number | null}} Racer
 */

/** @type {Record<Unranked, string>} */
export const WHY_UNRANKED = {
  chosen_deal: "its deal could be known beforehand",
  repeat: "this was not the first game on this deal",
  hint: "a hint was taken",
  bot: "a bot played it",
  too_fast: "it was faster than a quarter of a second a move",
  practice: "it is a practice game",
  offline: "it was played offline",
  late: "this deal’s day had ended",
};

/** @type {Record<Unrated, string>} */
export const WHY_UNRATED = {
  pair_limit: "these two racers have had their three rated races today",
  other_race: "one of the racers was still in another rated race",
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
  if (seats.length > 2) return fieldResultText(winner, seats, you);
  if (winner === null) {
    return seats.length === 1
      ? { headline: "Game given up", detail: "This deal was left unfinished." }
      : { headline: "A draw", detail: "Time ran out with nobody ahead." };
  }
  /** @param {number} seat */
  const name = (seat) => (seat === you ? "You" : racerName(seats[seat]));
  const loser = 1 - winner;
  const details = {
    solved: () => (seats.length === 1 ? "All four suits, King to Ace." : "First to finish all four suits."),
    time() {
      const { best } = seats[winner];
      if (best === undefined) return "Time ran out, so the best progress decided it.";
      const second = seats[loser].best;
      return best === second
        ? `Time ran out with the best progress level at ${best}%. ${name(winner)} reached it first.`
        : `Time ran out, so the best progress decided it: ${best}% to ${second}%.`;
    },
    resigned: () => `${name(loser)} resigned.`,
    abandoned: () =>
      `${name(loser)} ${loser === you ? "were" : "was"} away or offline for a minute, so the win was claimed.`,
  };
  return { headline: winner === you ? "You win!" : `${name(winner)} wins`, detail: details[reason]() };
}

/** In a race of many, what matters is one's place. @param {number | null} winner @param {Racer[]} seats @param {number | null} you */
function fieldResultText(winner, seats, you) {
  const place = you !== null && seats[you].place;
  const victory = winner === null ? "First place is shared" : `${racerName(seats[winner])} wins`;
  return {
    headline: you !== null && winner === you ? "You win!" : victory,
    detail: place ? `You came ${ordinal(place)} of ${seats.length}.` : `${seats.length} raced.`,
  };
}

/** Whether a player can be raced no more. @param {import("../net/protocol.js").Player | null | undefined} player */
export const isGone = (player) => Boolean(player?.deleted || player?.banned);
