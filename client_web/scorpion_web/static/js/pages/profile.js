/** A player's statistics, rating graph and history. */

import { reportButton } from "../features/account/report.js";
import { historyPanel } from "../features/profile/history.js";
import { partiesPanel } from "../features/profile/parties.js";
import { me } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { getProfile } from "../platform/net/api.js";
import { Refusal } from "../platform/net/refusal.js";
import { chart } from "../platform/old/chart.js";
import { link } from "../platform/old/controls.js";
import { h } from "../platform/old/dom.js";
import { badge, figures, panel, playerLink, playerName } from "../platform/old/parts.js";
import { message } from "../platform/old/states.js";
import { capitalised, count, date, dotted, duration, number, ratingText } from "../platform/text/format.js";

/**
 * @import { Visit } from "../platform/app/router.js"
 * @import { Profile, Stats } from "../platform/net/replies.js"
 */

const NONE = "–";
const GRID_POINTS = 50;
const STARTING_RATING = 1500;
/** A profile has the ratings after this many races at most. */
const RECENT_RACES = 200;

/** @param {Visit} visit */
export async function page(visit) {
  const { id } = visit;
  let profile;
  try {
    profile = await getProfile(id);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "not_found") throw error;
    setTitle("No such player");
    return message(
      "No such player",
      "They may have deleted their account.",
      link("/leaderboards", "See the leaderboards", "primary"),
    );
  }
  const { player, created_at, stats } = profile;
  const own = player.id === me().player?.id;
  if (!visit.signal.aborted) setTitle(player.name);
  const since = dotted(capitalised(player.kind), `Joined ${date(created_at)}`);
  return h(
    "div",
    "page narrow",
    h(
      "div",
      "heading-row",
      h(
        "hgroup",
        {},
        h("h1", {}, playerName(player)),
        h("p", "muted", since, profile.owner && [" · Owned by ", playerLink(profile.owner)]),
      ),
      own && link("/account", "Account", "small"),
      reportButton([{ player }], null, "small"),
    ),
    profile.banned && h("p", {}, badge("Banned", "bad"), " This player has been banned from the site."),
    await moderatorsActs(profile),
    ratingPanel(profile),
    statistics(stats),
    await Promise.all([own && partiesPanel(), historyPanel(id, own, visit)]),
  );
}

/** The role may have gone unnoticed, and the profile shows all the same. @param {Profile} profile */
const moderatorsActs = (profile) =>
  me().moderator &&
  import("../chunks/moderation.chunk.js").then((it) => it.profileActs(profile)).catch(() => null);

/** @param {Profile} profile */
function ratingPanel({ rating, ratings }) {
  if (!rating || ratings.length === 0) return null;
  const values = ratings.map(({ value }) => value);
  if (ratings.length < RECENT_RACES) values.unshift(STARTING_RATING);
  const low = GRID_POINTS * Math.floor((Math.min(...values) - 1) / GRID_POINTS);
  const high = GRID_POINTS * Math.ceil((Math.max(...values) + 1) / GRID_POINTS);
  const label = `Rating over ${count(ratings.length, "rated race")}, from ${values[0]} to ${values.at(-1)}`;
  const axis = h(
    "div",
    { class: "axis help", "aria-hidden": "true" },
    [high, (high + low) / 2, low].map((mark) => h("span", {}, mark)),
  );
  return panel(
    "Rating",
    figures([
      [rating.provisional ? "Provisional" : "Now", ratingText(rating)],
      ["Recent peak", Math.max(...values)],
    ]),
    h(
      "div",
      "rating-graph",
      axis,
      chart(label, [{ values, colour: "first-seat", dots: [values.length - 1] }], low, high),
    ),
  );
}

/** @param {Stats} stats */
function statistics(stats) {
  const solo = figures([
    ["Won", `${number(stats.solo_won)}/${number(stats.solo_played)}`],
    ["Best score", stats.best_score === null ? NONE : number(stats.best_score)],
    ["Fastest", stats.fastest_ms === null ? NONE : duration(stats.fastest_ms)],
  ]);
  const races = figures([
    ["Won", number(stats.races_won)],
    ["Drawn", number(stats.races_drawn)],
    ["Lost", number(stats.races_played - stats.races_won - stats.races_drawn)],
  ]);
  const streaks = figures([
    ["Wins in a row", stats.streak],
    ["Best", stats.best_streak],
    ["Daily deals", stats.daily_streak],
    ["Best daily", stats.best_daily_streak],
  ]);
  streaks.classList.add("four");
  return [h("div", "side-by-side", panel("Solo", solo), panel("Races", races)), panel("Streaks", streaks)];
}
