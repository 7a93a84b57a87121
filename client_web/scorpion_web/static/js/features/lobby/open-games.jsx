/** The visitor's unfinished games. The list keeps itself up to date. */

import { followOwnGames } from "../../platform/app/news.js";
import { navigate } from "../../platform/app/router.jsx";
import { me, recheckSession, sessionChanges } from "../../platform/app/session.js";
import { dayChanges, isDayOpen, today } from "../../platform/app/today.js";
import { button, iconButton } from "../../platform/old/controls.js";
import { confirmFirst } from "../../platform/old/dialog.js";
import { h, refill } from "../../platform/old/dom.js";
import { badge, linkRow, panel } from "../../platform/old/parts.js";
import { date, dayName, dotted } from "../../platform/text/format.js";
import { gameName, gameTerms } from "../../platform/text/names.js";
import { racerName } from "../../platform/text/results.js";
import { keptRace, seatChanges } from "../race/seats.js";
import { giveUp } from "../setup/start-game.js";
import { partyRow } from "./party-row.jsx";

/** @import { OpenGame } from "../../platform/net/replies.js" */

const SHOWN_AT_FIRST = 3;

/** @param {import("../../platform/app/router.jsx").Visit} visit */
export function openGames({ place, signal }) {
  const list = h("div", { class: "stack", tabindex: -1 });
  const element = panel("Carry on", list);
  const showAll = () => {
    place.games = me().games.length;
    draw();
  };
  function draw() {
    const { parties } = me();
    // A match that waits for its players is the queue's to show, and a round is reached through its party.
    const games = me().games.filter(
      ({ mode, status }) => mode !== "party" && (mode !== "quick" || status !== "waiting"),
    );
    const shown = games.slice(0, Math.max(SHOWN_AT_FIRST, place.games ?? 0));
    element.hidden = games.length + parties.length === 0;
    refill(list, [parties, shown, shown.map(stateOf), games.length, today()], () => [
      h(
        "ul",
        "rows",
        parties.map((party) => partyRow(party, badge("Carry on", "accent"))),
        shown.map((game) => row(game, signal)),
      ),
      games.length > shown.length && button(`Show all ${games.length}`, showAll, "small"),
    ]);
  }
  draw();
  sessionChanges.listen(draw, signal);
  seatChanges.listen(draw, signal);
  dayChanges.listen(draw, signal);
  followOwnGames(signal);
  return element;
}

/** @param {OpenGame} game */
function stateOf({ race, status, day }) {
  if (day) return isDayOpen(day) ? null : "Its day is over";
  if (status !== "waiting") return null;
  const snapshot = keptRace(race);
  const rival = snapshot?.seats.find((_, seat) => seat !== snapshot.you);
  if (!rival?.player) return "Waiting for an opponent";
  return `${racerName(rival)} is ${rival.away_ms !== null ? "offline" : rival.ready ? "ready" : "here"}`;
}

/** @param {OpenGame} game @param {AbortSignal} signal */
function row(game, signal) {
  const { race, mode, status, day, created_at } = game;
  const detail = dotted(gameTerms(game), day ? dayName(day) : date(created_at), stateOf(game));
  const canEnd = mode === "solo" || mode === "daily" || status === "waiting";
  const { label, ...question } = ending(game);
  const end = async () => {
    await giveUp(race, signal);
    if (day && !isDayOpen(day)) navigate(`/review/${race}`);
    await recheckSession();
  };
  const ask = () => confirmFirst({ ...question, yes: label, no: "Keep it" }, end);
  return linkRow(
    `/race/${race}`,
    gameName(game),
    detail,
    badge("Carry on", "accent"),
    canEnd && iconButton("close", label, ask),
  );
}

/** @param {OpenGame} game */
function ending({ status, day }) {
  if (status === "waiting")
    return {
      label: "Call it off",
      title: "Call off this race?",
      text: "It ends for both of you, and counts for nothing.",
    };
  const title = "Give up this game?";
  if (!day)
    return {
      label: "Give up",
      title,
      text: "You cannot take it up again. If you have moved, it counts as a loss.",
    };
  return isDayOpen(day)
    ? {
        label: "Give up",
        title,
        text: "Only your first game on today’s deal counts. Its review opens at 00:00 UTC.",
      }
    : {
        label: "End and review",
        title: "End this daily game?",
        text: "Its day is over, so a win would not be ranked. You cannot take it up again.",
      };
}
