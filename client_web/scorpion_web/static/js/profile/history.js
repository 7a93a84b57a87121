/** A player's finished games, a page at a time. */

import { me } from "../app/session.js";
import { getHistory } from "../net/api.js";
import { explain } from "../net/refusal.js";
import { capitalised, count, date, dotted, duration, number, signed } from "../text/format.js";
import { gameName, gameTerms } from "../text/names.js";
import { button, link } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { badge, linkRow, panel, playerName } from "../ui/parts.js";
import { empty, loading } from "../ui/states.js";

/** @import { PastGame } from "../net/replies.js" */

const TONES = /** @type {const} */ ({ won: "good", lost: "bad", drawn: "" });

/** @param {string} player @param {boolean} own */
export function history(player, own) {
  const list = h("ul", { class: "rows", hidden: true });
  const foot = h("div", "stack", loading());

  /** @param {string | null} before */
  async function load(before) {
    try {
      const { games, next } = await getHistory(player, before);
      const rows = games.map(row);
      list.append(...rows);
      list.hidden = list.childElementCount === 0;
      if (before) rows[0]?.querySelector("a")?.focus({ preventScroll: true });
      if (list.hidden) fill(foot, empty("No finished game yet.", own && link("/", "Play one", "primary")));
      else if (next === null) foot.remove();
      else
        fill(
          foot,
          button("Show older games", () => load(String(next))),
        );
    } catch (error) {
      fill(
        foot,
        empty(
          explain(error),
          button("Try again", () => load(before)),
        ),
      );
    }
  }
  load(null);
  return panel("History", list, foot);
}

/** @param {PastGame} game */
function row(game) {
  const { race, day, opponent, mode, outcome, score, rating_change } = game;
  const name = gameName({ mode, rated: rating_change !== null });
  const title = opponent ? [name, h("span", "help", " v "), playerName(opponent, mode === "ghost")] : name;
  const points = score !== null && `${number(score)} points`;
  const detail = dotted(
    gameTerms(game),
    count(game.moves, "move"),
    duration(game.clock_ms),
    points,
    score !== null && !game.ranked && "Unranked",
    date(game.finished_at),
  );
  const verdict = dotted(capitalised(outcome), rating_change !== null && signed(rating_change));
  // Today's daily game has no review yet, but its player may see its table.
  const address = day === me().server.today ? `/race/${race}` : `/review/${race}`;
  return linkRow(address, title, detail, badge(verdict, TONES[outcome]));
}
