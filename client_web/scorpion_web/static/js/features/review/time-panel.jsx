/** The two racers' times, side by side. */

import { h } from "../../platform/old/dom.js";
import { panel } from "../../platform/old/parts.js";
import { capitalised, duration } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { STAGES, splitsOf, stageName, timeStory } from "./splits.js";

/**
 * @import { Analysis, GameRecord } from "../../platform/net/replies.js"
 * @import { Splits } from "./splits.js"
 * @import { Moment } from "./timeline.js"
 */

/** @param {GameRecord} record @param {Analysis} analysis @param {Moment[]} moments */
export function timePanel({ seats, clock_ms }, analysis, moments) {
  const names = seats.map(racerName);
  const splits = seats.map(({ actions }, seat) =>
    splitsOf(moments, seat, actions, analysis.seats[seat]?.actions ?? [], clock_ms),
  );
  /** @param {string} label @param {(splits: Splits) => number | null} pick */
  const row = (label, pick) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      splits.map(pick).map((ms) => h("td", {}, ms === null ? "–" : duration(ms))),
    );
  const heads = ["Progress", ...names].map((name) => h("th", { scope: "col" }, name));
  const rows = [
    ...STAGES.map((_, stage) => row(capitalised(stageName(stage)), ({ stages }) => stages[stage])),
    row("In lost positions", ({ lostMs }) => lostMs),
    row("Longest pause", ({ longestPauseMs }) => longestPauseMs),
  ];
  const story = timeStory(splits, names);
  return panel(
    "Where the time went",
    story && h("p", {}, story),
    h("table", "splits", h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
  );
}
