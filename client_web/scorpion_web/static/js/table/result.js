/** The card that says how a game ended, and offers the next step. */

import { fan } from "../board/fan.js";
import { playOn, raceGhost } from "../setup/races.js";
import { playSolo } from "../setup/solo.js";
import { duration, number, ratingText, signed } from "../text/format.js";
import { racerName, resultText, WHY_UNRANKED } from "../text/results.js";
import { toast } from "../ui/announce.js";
import { actions, button, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { badge, figures } from "../ui/parts.js";

/**
 * @import { Race, RatingChange, Result } from "../net/protocol.js"
 * @import { RaceFeed } from "../race/feed.js"
 * @import { Child } from "../ui/dom.js"
 */

/** @param {RaceFeed} feed @param {AbortSignal} signal */
export function resultCard(feed, signal) {
  const { race } = feed;
  const result = /** @type {Result} */ (race.result);
  const { headline, detail } = resultText(result, race.seats, race.you);
  const note = race.seats.length === 1 ? rankingNote(race, result) : rematchNote(race);
  return h(
    "section",
    { class: "result panel stack", "aria-label": "Result" },
    race.you !== null && result.winner === race.you && fan(["KS", "KH", "KC", "KD"]),
    h("div", {}, h("h2", {}, headline), h("p", "muted", detail)),
    figures(figuresOf(race, result)),
    note && h("p", "help", note),
    actions(nextSteps(feed, result, signal)),
  );
}

/**
 * The reader's own figures or, for a spectator, the winner's.
 * @param {Race} race @param {Result} result @returns {[Child, Child][]}
 */
function figuresOf(race, result) {
  const { moves, best } = race.seats[race.you ?? result.winner ?? 0];
  const change = race.you !== null && result.ratings?.[race.you];
  /** @type {[Child, Child]} */
  const measure = result.score === null ? ["Best progress", `${best}%`] : ["Score", number(result.score)];
  return [["Moves", moves], ["Time", duration(race.clock_ms)], change ? ratingFigure(change) : measure];
}

/** @param {RatingChange} change @returns {[Child, Child]} */
function ratingFigure({ before, after, provisional }) {
  const difference = badge(signed(after - before), after < before ? "bad" : "good");
  return [["Rating ", difference], ratingText({ value: after, provisional })];
}

/** @param {Race} race @param {Result} result @returns {Child} */
function rankingNote({ unranked, rules, mode, day }, { score }) {
  if (score === null) return null;
  if (unranked) return `Not ranked, because ${WHY_UNRANKED[unranked]}.`;
  const query = mode === "daily" ? `board=daily&day=${day}` : `rules=${rules}&period=day`;
  return ["This score counts for ", h("a", { href: `/leaderboards?${query}` }, "the leaderboard"), "."];
}

/** @param {Race} race */
function rematchNote({ seats, you, next }) {
  const asker = seats.findIndex(({ rematch }) => rematch);
  if (next || asker < 0) return null;
  if (asker !== you) return `${racerName(seats[asker])} wants a rematch.`;
  const rival = seats[1 - you];
  return rival.away_ms === null
    ? `Waiting for ${racerName(rival)}…`
    : `${racerName(rival)} has left. Your offer stands in case they return.`;
}

/** @param {RaceFeed} feed @param {Result} result @param {AbortSignal} signal */
function nextSteps(feed, { winner, reason }, signal) {
  const { race, you, seats, next, mode } = feed.race;
  // A daily game has no review until its day is over.
  const review = (mode !== "daily" || feed.race.result?.seed) && link(`/review/${race}`, "Review");
  const lobby = link("/", "Lobby");
  if (you === null) {
    const ghost = reason === "solved" && button("Race the ghost", () => raceGhost(race, signal));
    return [next ? link(`/race/${next}`, "Watch the rematch", "primary") : ghost, review, lobby];
  }
  if (seats.length === 1)
    return [button("New Deal", () => playSolo(signal, feed.race.rules), "primary"), review, lobby];
  const unfinished = winner !== you || reason !== "solved";
  return [
    rematchStep(feed, you),
    review,
    unfinished && button("Play on", () => playOn({ race, seat: you }, signal)),
    lobby,
  ];
}

/** @param {RaceFeed} feed @param {number} you */
function rematchStep(feed, you) {
  const { next, seats } = feed.race;
  if (next) return link(`/race/${next}`, "Go to the rematch", "primary");
  const step = button(
    "Rematch",
    () => feed.send("rematch") || toast("A rematch needs a connection."),
    "primary",
  );
  step.ariaDisabled = String(seats[you].rematch);
  return step;
}
