/** Best scores, the daily deal, ratings and bots. The address holds every choice, so that a view can be shared. */

import { playDaily, playSolo } from "../features/setup/solo.jsx";
import { redraw } from "../platform/app/router.jsx";
import { me, signInAddress } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { addDays, dayChanges, isDay, isDayOpen, today } from "../platform/app/today.js";
import { getLeaderboard } from "../platform/net/api.js";
import { explain } from "../platform/net/refusal.js";
import { actions, button, link, tabs } from "../platform/old/controls.js";
import { fill, h } from "../platform/old/dom.js";
import { icon } from "../platform/old/icons.js";
import { badge, figures, panel, playerLink, rankMedal } from "../platform/old/parts.js";
import { empty, loading } from "../platform/old/states.js";
import { dayName, number, ratingText } from "../platform/text/format.js";
import { RULES_NAMES } from "../platform/text/names.js";
import { STANDARD_RULES } from "../rules/rule-sets.js";

/**
 * @import { Visit } from "../platform/app/router.jsx"
 * @import { Leaderboard, Standing } from "../platform/net/replies.js"
 * @typedef {Record<string, string>} View The query of the API, and of this page.
 */

const BOARDS = { score: "Scores", daily: "Daily", rating: "Ratings", bots: "Bots" };
const PERIODS = { day: "Today", week: "This week", all: "All time" };
const LAST_PAGE = 100;

/** @param {View} view */
const addressOf = (view) => `/leaderboards?${new URLSearchParams(view)}`;

/** @param {Visit} visit */
export function page({ query, signal }) {
  setTitle("Leaderboards");
  const view = viewOf(query);
  dayChanges.listen(redraw, signal);
  const mistyped = view.board === "daily" && query.has("day") && query.get("day") !== view.day;
  const standings = h("section", { class: "panel stack standings", "aria-label": "Standings" }, loading());
  getLeaderboard(view).then(
    (board) =>
      fill(standings, board.rows.length ? [table(board, view), pager(board, view)] : nobodyYet(view, signal)),
    (error) => fill(standings, empty(explain(error), button("Try again", redraw))),
  );
  const boards = tabs(
    "Leaderboard",
    Object.entries(BOARDS).map(([board, name]) => [name, addressOf({ board }), board === view.board]),
  );
  return h(
    "div",
    "page narrow",
    h("h1", {}, "Leaderboards"),
    h("div", "filters", boards, filters(view)),
    mistyped && h("p", "help", "The link names no day that has had a deal, so this is today’s."),
    standings,
    view.board === "bots" && levels(),
  );
}

/** What the address asks for, with a default for anything missing or mistyped. @param {URLSearchParams} query @returns {View} */
function viewOf(query) {
  /** @param {string} name @param {object} known @param {string} fallback */
  const pick = (name, known, fallback) =>
    Object.keys(known).find((value) => value === query.get(name)) ?? fallback;
  const board = pick("board", BOARDS, "score");
  const page = query.get("page")?.match(/^[1-9]\d?$|^100$/)?.[0] ?? "1";
  if (board === "rating" || board === "bots") return { board, page };
  if (board === "score") {
    return {
      board,
      rules: pick("rules", RULES_NAMES, STANDARD_RULES),
      period: pick("period", PERIODS, "all"),
      page,
    };
  }
  const day = query.get("day") ?? "";
  return { board, day: isDay(day) && day < today() ? day : today(), page };
}

/** @param {View} view */
function filters(view) {
  /** @param {string} label @param {string} name @param {Record<string, string>} options */
  const filter = (label, name, options) =>
    tabs(
      label,
      Object.entries(options).map(([value, text]) => [
        text,
        addressOf({ ...view, [name]: value, page: "1" }),
        value === view[name],
      ]),
    );
  if (view.board === "score")
    return [filter("Rules", "rules", RULES_NAMES), filter("Period", "period", PERIODS)];
  if (view.board === "rating")
    return h(
      "p",
      "help",
      "A question mark means provisional, until ten races are really played against at least four opponents. Those ratings rank below the rest.",
    );
  if (view.board === "bots")
    return h(
      "p",
      "help",
      "Members’ bots, by mean actions over their last 100 solo Classic games. A game given up or left counts as 500.",
    );
  /** @param {number} days @param {"back" | "forward"} symbol @param {string} label */
  const step = (days, symbol, label) => {
    const day = addDays(view.day, days);
    if (!isDay(day) || day > today()) return h("span", "icon-button");
    return h(
      "a",
      { class: "icon-button", href: addressOf({ board: "daily", day }), "aria-label": label },
      icon(symbol),
    );
  };
  return h(
    "div",
    "heading-row",
    step(-1, "back", "The day before"),
    h("strong", {}, dayName(view.day)),
    step(1, "forward", "The day after"),
  );
}

/** @param {Leaderboard} board @param {View} view */
function table({ rows, you }, view) {
  const rating = view.board === "rating";
  const bots = view.board === "bots";
  const reviewable = !rating && !bots && !isDayOpen(view.day ?? null);
  /** @param {Standing} standing */
  const row = (standing) => {
    const { rank, player, value, race } = standing;
    const own = player.id === you?.player.id;
    const review = {
      class: "icon-button",
      href: `/review/${race}`,
      "aria-label": `Review the game of ${player.name}`,
      title: "Review",
    };
    return h(
      "tr",
      own ? "own" : {},
      h("td", {}, rankMedal(rank)),
      h("th", { scope: "row" }, playerLink(player), own && [" ", badge("You")]),
      h("td", "value", rating ? ratingText(standing) : bots ? value.toFixed(2) : number(value)),
      reviewable && h("td", "review-link", race && h("a", review, icon("play"))),
    );
  };
  const titles = [
    h("th", {}, "Rank"),
    h("th", {}, "Player"),
    h("th", "value", rating ? "Rating" : bots ? "Actions" : "Score"),
  ];
  const offPage = you && !rows.some(({ player }) => player.id === you.player.id);
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h("tr", {}, titles, reviewable && h("th", "review-link", h("span", "visually-hidden", "Review"))),
    ),
    h("tbody", {}, rows.map(row)),
    offPage && h("tfoot", {}, row(you)),
  );
}

function levels() {
  const fewestFirst = [...me().server.levels].reverse();
  return panel(
    "The site’s own bots",
    h("p", "help", "For reference: each level’s mean actions, measured on winnable deals."),
    figures(
      fewestFirst.map(({ level, name, mean_actions }) => [`${level} ${name}`, mean_actions?.toFixed(1)]),
    ),
  );
}

/** @param {Leaderboard} board @param {View} view */
function pager({ more }, view) {
  const current = Number(view.page);
  /** @param {number} step @param {string} label */
  const turn = (step, label) => link(addressOf({ ...view, page: String(current + step) }), label);
  const previous = current > 1 && turn(-1, "Previous page");
  const next = more && current < LAST_PAGE && turn(1, "Next page");
  return (previous || next) && actions(previous, next);
}

/** @param {View} view @param {AbortSignal} signal */
function nobodyYet(view, signal) {
  if (view.page !== "1")
    return empty("The list is not this long.", link(addressOf({ ...view, page: "1" }), "Go to the top"));
  if (view.board === "rating") {
    const step =
      me().player?.kind === "member"
        ? link("/quick-match?rated", "Play a rated race", "primary")
        : link(signInAddress("/quick-match?rated"), "Sign up to play rated races", "primary");
    return empty("Nobody has a rating yet.", step);
  }
  if (view.board === "bots") {
    const label = me().player?.kind === "member" ? "Make a bot" : "Sign up to make a bot";
    return empty(
      "No bot has played the 20 games that it takes.",
      link(signInAddress("/account"), label, "primary"),
    );
  }
  if (view.board === "score") {
    return empty(
      "No score yet. Daily deals have a board of their own.",
      button("Play solo", () => playSolo(signal, view.rules), "primary"),
    );
  }
  if (!isDayOpen(view.day)) return empty("Nobody won that day’s deal.");
  return empty(
    "Nobody has won today’s deal yet.",
    button("Play the daily deal", () => playDaily(signal), "primary"),
  );
}
