/** The card that says how a game ended. The page adds the next steps. */

import { actions } from "../../../platform/old/controls.js";
import { h } from "../../../platform/old/dom.js";
import { badge, figures } from "../../../platform/old/parts.js";
import { duration, number, ratingText, signed } from "../../../platform/text/format.js";
import { racerName, resultText, WHY_UNRANKED, WHY_UNRATED } from "../../../platform/text/results.js";
import { fan } from "../../board/fan.js";

/**
 * @import { Race, RatingChange, Result } from "../../../platform/net/protocol.js"
 * @import { Child } from "../../../platform/old/dom.js"
 */

const KINGS = ["KS", "KH", "KC", "KD"];

/** @param {Race} race @param {{verdict?: Child, note?: Child, voided?: boolean, steps: Child[]}} ending */
export function resultCard(race, { verdict, note, voided, steps }) {
  const { seats, you, unranked, unrated } = race;
  const result = /** @type {Result} */ (race.result);
  const { headline, detail } = resultText(result, seats, you);
  const notes = [
    result.score !== null && unranked && `Not ranked, because ${WHY_UNRANKED[unranked]}.`,
    unrated && `Not rated, because ${WHY_UNRATED[unrated]}.`,
    note,
  ];
  return h(
    "section",
    { class: "result panel stack", "aria-label": "Result" },
    you !== null && result.winner === you && fan(KINGS),
    h("div", {}, h("h2", {}, headline), h("p", "muted", detail)),
    you === null && h("p", "help", `Figures of ${racerName(seats[result.winner ?? 0])}`),
    figures(figuresOf(race, voided ? { ...result, ratings: null } : result)),
    verdict,
    notes.filter(Boolean).map((line) => h("p", "help", line)),
    actions(...steps),
  );
}

/** Stands in for the result while the winning move has not reached the judge. @param {Race} race */
export function unsentWinCard({ seats }) {
  const stakes = seats.length > 1 ? "The first win to arrive takes the race." : "Your score comes then.";
  return h(
    "section",
    { class: "result panel stack", "aria-label": "Unsent win" },
    fan(KINGS),
    h("h2", {}, "Solved!"),
    h("p", "muted", `Your moves are kept here, and are sent when the connection is back. ${stakes}`),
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
