/** A player's finished games, a page at a time. */

import { me } from "../../platform/app/session.js";
import { dayChanges, isDayOpen } from "../../platform/app/today.js";
import { getHistory } from "../../platform/net/api.js";
import { explain } from "../../platform/net/refusal.js";
import { button, link } from "../../platform/old/controls.js";
import { fill, h } from "../../platform/old/dom.js";
import { badge, linkRow, panel, playerName } from "../../platform/old/parts.js";
import { empty } from "../../platform/old/states.js";
import {
  capitalised,
  count,
  date,
  dotted,
  duration,
  number,
  ordinal,
  signed,
} from "../../platform/text/format.js";
import { gameName, gameTerms } from "../../platform/text/names.js";

/**
 * @import { Visit } from "../../platform/app/router.js"
 * @import { PastGame } from "../../platform/net/replies.js"
 */

const TONES = /** @type {const} */ ({ won: "good", lost: "bad", drawn: "" });

/**
 * Resolves once it is as long as the visitor left it.
 * @param {string} player @param {boolean} own @param {Visit} visit
 */
export async function historyPanel(player, own, { place, signal }) {
  const list = h("ul", { class: "rows", hidden: true });
  const foot = h("div", "stack");
  /** @type {PastGame[]} */
  const shown = [];
  /** @type {string | null} */
  let before = null;
  const rowsOf = (/** @type {PastGame[]} */ games) => games.map((game) => row(game, own));

  /** Adds a page, and says whether there is another. */
  async function load() {
    try {
      const { games, next } = await getHistory(player, before);
      shown.push(...games);
      list.append(...rowsOf(games));
      list.hidden = shown.length === 0;
      before = next === null ? null : String(next);
      if (list.hidden)
        fill(
          foot,
          own ? empty("No finished game yet.", link("/", "Play one", "primary")) : empty("No games to show."),
        );
      else if (next === null) foot.remove();
      else fill(foot, button("Show older games", showOlder));
      return next !== null;
    } catch (error) {
      fill(foot, empty(explain(error), button("Try again", showOlder)));
      return false;
    }
  }

  async function showOlder() {
    const first = shown.length;
    await load();
    place.games = shown.length;
    list.children[first]?.querySelector("a")?.focus({ preventScroll: true });
  }

  const element = panel("History", h("p", "help", whoSees(own)), list, foot);
  let more = await load();
  while (more && shown.length < (place.games ?? 0) && !signal.aborted) more = await load();
  dayChanges.listen(() => fill(list, rowsOf(shown)), signal);
  return element;
}

/** @param {boolean} own */
function whoSees(own) {
  if (own)
    return "Here others see only your public games: those shown in the lobby, and wins on a leaderboard. Opponents also see the games that you played together.";
  return me().moderator
    ? "You see public games, your own and your bots’, and as a moderator those that are ranked, reported or voided."
    : "You see only public games, and those that you or your bots played in.";
}

/** @param {PastGame} game @param {boolean} own */
function row(game, own) {
  const { race, day, opponent, mode, outcome, score, rating_change } = game;
  const name = gameName({ ...game, rated: rating_change !== null });
  const title = opponent ? [name, h("span", "help", " v "), playerName(opponent, mode === "ghost")] : name;
  const points = score !== null && `${number(score)} points`;
  const detail = dotted(
    gameTerms(game),
    count(game.moves, "move"),
    duration(game.clock_ms),
    points,
    score !== null && !game.ranked && "Unranked",
    date(game.finished_at),
    isDayOpen(day) && "Review from 00:00 UTC",
  );
  const placed = mode === "party" && !opponent && game.place !== null && ordinal(game.place);
  const verdict = dotted(placed || capitalised(outcome), rating_change !== null && signed(rating_change));
  // Today's daily game has no review yet, but its player may see its table.
  const address = isDayOpen(day) ? (own ? `/race/${race}` : null) : `/review/${race}`;
  if (game.voided) return linkRow(address, title, detail, badge("Voided"));
  return linkRow(address, title, detail, badge(verdict, placed && outcome === "lost" ? "" : TONES[outcome]));
}
