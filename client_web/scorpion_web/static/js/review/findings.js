/** What the solver makes of a game: where each player's deal was lost, and what would have kept it. */

import { actionText } from "../text/actions.js";
import { count, dotted, duration } from "../text/format.js";
import { racerName } from "../text/results.js";
import { pressable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { momentOf } from "./timeline.js";

/**
 * @import { Analysis, GameRecord } from "../net/replies.js"
 * @import { Playback } from "./playback.js"
 * @typedef {{n: number, better: string | null, index: number}} Slip
 */

/** Each seat's losing moves, with their places on the timeline. @param {Analysis} analysis @param {Playback} playback @returns {Slip[][]} */
export function slipsOf(analysis, { moments }) {
  return analysis.seats.map(({ actions }, seat) =>
    actions.flatMap(({ lost, better }, before) =>
      lost ? [{ n: before + 1, better, index: momentOf(moments, seat, before + 1) }] : [],
    ),
  );
}

/** @param {GameRecord} record @param {Analysis} analysis @param {Playback} playback @param {() => void} reveal Brings the boards into view. */
export function findings(record, analysis, playback, reveal) {
  if (analysis.verdict === "unwinnable") return h("p", {}, "This deal cannot be won, whatever is played.");
  return slipsOf(analysis, playback).map((slips, seat) => {
    const racer = record.seats[seat];
    /** @param {Slip} slip */
    const row = ({ n, better, index }) => {
      const { move, at_ms } = racer.actions[n - 1];
      const show = () => {
        playback.seek(index - 1, better ? { seat, move: better } : null);
        reveal();
      };
      const title = h("span", "row-title", `${actionText(move)} lost the deal`);
      const detail = dotted(duration(at_ms), better && `${actionText(better)} would have kept it`);
      return h("li", {}, pressable("row-link", show, title, h("span", "help", detail)));
    };
    const undecided = analysis.seats[seat].actions.some(({ verdict }) => verdict === "unknown");
    const clean = undecided
      ? "No losing move was found, but some positions were too hard to settle."
      : "No move lost the deal.";
    return h(
      "div",
      {},
      h(
        "h3",
        {},
        racerName(racer),
        slips.length > 0 && h("span", "help", ` · ${count(slips.length, "losing move")}`),
      ),
      slips.length
        ? h("ul", "rows slips", slips.map(row))
        : h("p", "muted", racer.actions.length ? clean : "No move was made."),
    );
  });
}
