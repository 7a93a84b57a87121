/** What a game on the server offers once it is over: the leaderboard, a rematch, the review or another game. */

import { resultLine } from "../../game/coach/result-line.jsx";
import { button, link } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";
import { badge } from "../../platform/old/parts.js";
import { isGone, racerName } from "../../platform/text/results.js";
import { reportButton } from "../account/report.jsx";
import { dailyWin } from "../daily/win.jsx";
import { mayRaceGhost, playOn, raceGhost } from "../setup/races.jsx";
import { playSolo } from "../setup/solo.jsx";
import { beatMyTimeIfSolved } from "../tries/beat-my-time.jsx";
import { triesLine } from "../tries/table.jsx";
import { sendNow } from "./requests.js";

/**
 * @import { Race, Result } from "../../platform/net/protocol.js"
 * @import { Child } from "../../platform/old/dom.js"
 * @import { RaceFeed } from "./feed.js"
 */

/** @param {RaceFeed} feed @param {{endedToday: boolean, voided: boolean}} facts @param {AbortSignal} signal */
export function afterGame(feed, { endedToday, voided }, signal) {
  const { race } = feed;
  const result = /** @type {Result} */ (race.result);
  const report =
    result.reason !== "aborted" &&
    reportButton(
      race.seats.filter((_, seat) => seat !== race.you),
      race.race,
      "quiet",
    );
  if (voided) {
    const note = [badge("Voided", "bad"), " A moderator has ruled that this game counts nowhere."];
    return { note, voided, steps: [...nextSteps(feed, result, false, signal, true), report] };
  }
  const note = race.seats.length === 1 ? soloNote(race, result, endedToday) : rematchLine(race);
  const { you, day } = race;
  const daily = day && you !== null && result.winner === you && race.ranked ? dailyWin(day, race.race) : null;
  const verdict = you !== null && [
    hasReview(race) && resultLine(race, you),
    daily?.element ?? (isOnKnownDeal(race) && triesLine(race.race)),
  ];
  const sharing = daily?.share ?? beatMyTimeIfSolved(race);
  return { verdict, note, steps: [...nextSteps(feed, result, sharing, signal), report] };
}

/** Whether it is a try at a deal that others may have played before. @param {Race} race */
const isOnKnownDeal = ({ mode, chosen, played_on, unranked }) =>
  mode === "ghost" || unranked === "late" || (mode === "solo" && chosen && !played_on);

/** A daily game has none until its day is over. @param {Race} race */
export const hasReview = ({ mode, result }) =>
  result?.reason !== "aborted" && (mode !== "daily" || Boolean(result?.seed));

/** Whether somebody has left while a rematch is on offer, and who the players are now. @param {RaceFeed} feed */
export const afterGameFacts = ({ race: { seats } }) => [
  seats.some((seat) => seat.rematch) && seats.some((seat) => seat.away_ms !== null),
  seats.map(({ player }) => player),
];

/** @param {Race} race @param {Result} result @param {boolean} endedToday @returns {Child} */
function soloNote({ unranked, rules, mode, day }, { score, seed }, endedToday) {
  const review = mode === "daily" && !seed && " The review opens at 00:00 UTC.";
  if (score === null || unranked) return review;
  const query =
    mode === "daily" ? `board=daily&day=${day}` : `rules=${rules}&period=${endedToday ? "day" : "all"}`;
  return [
    // An older game's day is over.
    endedToday ? "This score counts for " : "See ",
    h("a", { href: `/leaderboards?${query}` }, "the leaderboard"),
    ".",
    review,
  ];
}

/** It holds its place between people, so that an offer moves no button under the finger. @param {Race} race */
function rematchLine(race) {
  const { you, mode, seats, next } = race;
  const note = rematchNote(race);
  const isDuel = mode === "friend" || mode === "quick";
  if (you === null || !isDuel || next || seats.some(({ player }) => isGone(player))) return note;
  const label = seats[you].rematch ? "Withdraw" : "Decline";
  const refuse = note && button(label, () => sendNow("decline", race.race), "small");
  return h("span", "with-button", note ?? "A rematch starts when you both ask for it.", refuse);
}

/** @param {Race} race */
function rematchNote({ seats, you, next }) {
  const asker = seats.findIndex(({ rematch }) => rematch);
  // A spectator is not told where a private rematch is.
  const isAgreed = you === null && seats.every(({ rematch }) => rematch);
  if (next || isAgreed || asker < 0) return null;
  if (asker !== you) return `${racerName(seats[asker])} wants a rematch.`;
  const rival = seats[1 - you];
  return rival.away_ms === null
    ? `Waiting for ${racerName(rival)}…`
    : `${racerName(rival)} has left. Your offer stands while you are on the site.`;
}

/** @param {RaceFeed} feed @param {Result} result @param {HTMLElement | false} sharing @param {AbortSignal} signal */
function nextSteps(feed, result, sharing, signal, voided = false) {
  const { winner, reason, seed } = result;
  const { race, you, seats, next, played_on, party } = feed.race;
  const review = hasReview(feed.race) && link(`/review/${race}`, "Review");
  const lobby = link("/", "Lobby");
  if (party) return [link(`/party/${party}`, "Go to the party", "primary"), review, sharing, lobby];
  if (you === null) {
    const offline = feed.race.unranked === "offline";
    const ghost =
      !voided &&
      mayRaceGhost({ result, seed, played_on, offline, seats }) &&
      button("Race the ghost", () => raceGhost(race, signal));
    return [next ? link(`/race/${next}`, "Watch the rematch", "primary") : ghost, review, lobby];
  }
  const newDeal = () => playSolo(signal, feed.race.rules, feed.race.unranked === "practice");
  if (feed.race.day && feed.race.ranked && winner === you)
    return [sharing, button("New Deal", newDeal), review, lobby];
  if (seats.length === 1) return [button("New Deal", newDeal, "primary"), review, sharing, lobby];
  const unfinished = winner !== you || reason !== "solved";
  return [
    ...rematchSteps(feed.race, you),
    review,
    unfinished && button("Play on", () => playOn({ race, seat: you }, signal)),
    sharing,
    lobby,
  ];
}

/** @param {Race} race @param {number} you */
function rematchSteps({ race, next, seats }, you) {
  if (next) return [link(`/race/${next}`, "Go to the rematch", "primary")];
  if (seats.some(({ player }) => isGone(player))) return [];
  const ask = button("Rematch", () => sendNow("rematch", race), "primary");
  // It stays in its place, so that the second half of a double tap withdraws nothing.
  ask.ariaDisabled = String(seats[you].rematch);
  return [ask];
}
