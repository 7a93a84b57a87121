/** What the coach makes of a game: each player's verdict, and their losing moves. */

import { deciderOf, headline, oddsText } from "../../game/coach/verdicts.js";
import { button, pressable } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";
import { dotted, duration } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { isSolved } from "../../rules/board.js";
import { lossTitle } from "./loss-note.jsx";
import { momentsOf } from "./timeline.js";

/**
 * @import { Analysis, GameRecord } from "../../platform/net/replies.js"
 * @import { Loss } from "./losses.js"
 */

/** In a party, others than the winner may have. @param {GameRecord} record @param {number} seat */
function hasSolved(record, seat) {
  const { mode, result, seats } = record;
  if (mode !== "party") return result.reason === "solved" && result.winner === seat;
  return isSolved(momentsOf(record, [seats[seat].actions]).at(-1)?.seats[0].progress);
}

/**
 * One seat's verdict, with the way to the move that mattered most.
 * @param {GameRecord} record @param {Analysis} analysis @param {number} seat @param {Loss[]} losses @param {(loss: Loss) => void} show
 */
export function summary(record, analysis, seat, losses, show) {
  const decider = deciderOf(analysis.seats[seat]?.actions ?? []);
  const loss = losses.find(({ n }) => n === decider + 1) ?? losses[0];
  const whose = record.seats.length > 1 && h("strong", {}, `${racerName(record.seats[seat])}: `);
  return [
    h("p", {}, whose, headline(analysis, seat, hasSolved(record, seat))),
    loss && button("Show me", () => show(loss)),
  ];
}

/** @param {GameRecord} record @param {Analysis} analysis @param {Loss[][]} losses @param {(loss: Loss) => void} show */
export function findings(record, analysis, losses, show) {
  const seats = record.seats.map((racer, seat) => {
    /** @param {Loss} loss */
    const row = (loss) => {
      const title = h("span", "row-title", lossTitle(loss));
      const detail = dotted(duration(racer.actions[loss.n - 1].at_ms), oddsText(loss.judgement));
      return h(
        "li",
        {},
        pressable("row-link", () => show(loss), title, h("span", "help", detail)),
      );
    };
    return h(
      "div",
      {},
      h("h3", {}, racerName(racer)),
      h("p", "muted", headline(analysis, seat, hasSolved(record, seat))),
      losses[seat].length > 0 && h("ul", "rows losses", losses[seat].map(row)),
    );
  });
  const method =
    "A move’s odds are the share of ways that the unseen cards could lie, among those that can be won, in which it keeps the win. They assume perfect play afterwards.";
  return [...seats, losses.flat().length > 0 && h("p", "help", method)];
}
