/** One day's deal, by default today's, and the calendar of the others. */

import { calendar, monthOf } from "../features/daily/calendar.jsx";
import { shareDay, standing } from "../features/daily/win.jsx";
import { outcomeText, turnoutText } from "../features/daily/words.js";
import { playDaily } from "../features/setup/solo.jsx";
import { redraw, redrawIfStale } from "../platform/app/router.jsx";
import { setTitle } from "../platform/app/title.js";
import { dayChanges, isDay, today } from "../platform/app/today.js";
import { getDay } from "../platform/net/api.js";
import { Refusal } from "../platform/net/refusal.js";
import { actions, button, link } from "../platform/old/controls.js";
import { h } from "../platform/old/dom.js";
import { panel } from "../platform/old/parts.js";
import { dayName } from "../platform/text/format.js";
import { ADDRESS_NOTICE } from "../platform/text/privacy.js";

/** @import { Day } from "../platform/net/replies.js" */

/** @param {import("../platform/app/router.jsx").Visit} visit */
export async function page({ id, query, signal }) {
  setTitle("Daily deal");
  dayChanges.listen(redraw, signal);
  const day = hasCome(id) ? id : today();
  const asked = `${query.get("month")}-01`;
  const [details, days] = await Promise.all([
    getDay(day).then((found) => dayDetails(found, signal), noDeal),
    calendar(monthOf(hasCome(asked) ? asked : day), day, signal),
  ]);
  return h(
    "div",
    "page narrow daily-page",
    h("h1", {}, "Daily deal"),
    id && id !== day
      ? h("p", "help", "The link names no day that has had a deal, so this is today’s.")
      : null,
    h(
      "div",
      "side-by-side",
      panel(day === today() ? `Today, ${dayName(day)}` : dayName(day), ...details),
      days,
    ),
    h("p", "help", ADDRESS_NOTICE),
  );
}

/** @param {string} text */
const hasCome = (text) => isDay(text) && text <= today();

/** @param {unknown} error */
function noDeal(error) {
  if (!(error instanceof Refusal) || error.code !== "not_found") throw error;
  return [h("p", "muted", error.message), actions(link("/daily", "Go to today’s", "primary"))];
}

/** @param {Day} found @param {AbortSignal} signal */
function dayDetails(found, signal) {
  const { day, you, spread } = found;
  redrawIfStale(found, () => getDay(day), signal);
  const isToday = day === today();
  const terms = isToday
    ? "The same deal for everybody, new at 00:00 UTC. Only your first game is ranked."
    : "Its day is over, so a game on it is unranked, and leaves your streak as it is.";
  const hasWon = you?.outcome === "won";
  const label = you ? "Play again" : isToday ? "Play today’s deal" : "Play this deal";
  return [
    you && h("p", {}, h("strong", {}, outcomeText(you))),
    standing(found),
    spread.wins === 0 && h("p", "muted", spread.players ? `${turnoutText(spread)}.` : "No times yet."),
    h("p", "help", terms),
    actions(
      hasWon && button("Share", () => shareDay(found, you.race), "primary"),
      you?.outcome === "playing"
        ? link(`/race/${you.race}`, "Carry on", "primary")
        : button(label, () => playDaily(signal, day), hasWon ? "" : "primary"),
      you && you.outcome !== "playing" && !isToday && link(`/review/${you.race}`, "Review"),
      spread.wins > 0 && link(`/leaderboards?board=daily&day=${day}`, "Leaderboard"),
    ),
  ];
}
