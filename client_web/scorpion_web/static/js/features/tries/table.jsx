/** The table of first tries at a deal. */

import { getTries } from "../../platform/net/api.js";
import { pressable } from "../../platform/old/controls.js";
import { openDialog } from "../../platform/old/dialog.js";
import { fill, h } from "../../platform/old/dom.js";
import { badge, playerLink, rankMedal } from "../../platform/old/parts.js";
import { empty } from "../../platform/old/states.js";
import { count, duration, ordinal } from "../../platform/text/format.js";
import { isSolved } from "../../rules/board.js";

/** @import { Tries, Try } from "../../platform/net/replies.js" */

/** @param {Try} attempt */
function resultOf({ time_ms, best }) {
  if (time_ms !== null) return duration(time_ms);
  return isSolved(best) ? "Untimed" : best === null ? "Unsolved" : `${best}%`;
}

/** @param {Tries} tries */
export function triesTable({ players, rows, you }) {
  if (!players) return empty("Nobody has finished a first try yet.");
  /** @param {Try} attempt */
  const row = (attempt) => {
    const own = attempt.rank === you?.rank;
    return h(
      "tr",
      own ? "own" : {},
      h("td", {}, rankMedal(attempt.rank)),
      h("th", { scope: "row" }, playerLink(attempt.player), own && [" ", badge("You")]),
      h("td", "value", resultOf(attempt)),
    );
  };
  const titles = [h("th", {}, "Rank"), h("th", {}, "Player"), h("th", "value", "Result")];
  const untimed = rows.some(({ time_ms, best }) => isSolved(best) && time_ms === null);
  return h(
    "div",
    "standings tries stack",
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, titles)),
      h("tbody", {}, rows.map(row)),
      you && you.rank > rows.length && h("tfoot", {}, row(you)),
    ),
    h(
      "p",
      "help",
      `${count(players, "player")}. A try that did not solve it shows its best progress.`,
      untimed && " An untimed one had help, or was played offline or too fast.",
    ),
  );
}

/** For the result card. It fills itself in. @param {string} race */
export function triesLine(race) {
  const line = h(
    "p",
    { class: "help tries-line", role: "status" },
    "Looking at who else has tried this deal…",
  );
  /** @param {Tries} tries */
  function show(tries) {
    const { you, players, first_try } = tries;
    if (players <= (you ? 1 : 0)) return fill(line, "Nobody else has tried this deal yet.");
    const place = you && `${ordinal(you.rank)} of ${players}`;
    const text = first_try === race ? `You are ${place} on this deal.` : `Your first try stands, ${place}.`;
    const open = pressable(
      "inline",
      () => void openDialog("First tries", triesTable(tries)),
      "See the table",
    );
    fill(line, place ? text : "Only a first try counts.", " ", open);
  }
  getTries(race).then(show, () => fill(line, "This deal’s table cannot be had just now."));
  return line;
}
