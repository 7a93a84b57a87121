/** The two racers' times, side by side. */

import { QUARTERS } from "../../game/table/splits.js";
import { duration } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { Panel } from "../../platform/ui/parts.jsx";
import { endsOf, splitsOf, timeStory } from "./splits.js";

/** @import { Analysis, GameRecord } from "../../platform/net/replies.js" */

/** @param {{record: GameRecord, analysis: Analysis, moments: import("./timeline.js").Moment[]}} props */
export function TimePanel({ record: { seats, clock_ms }, analysis, moments }) {
  const names = seats.map(racerName);
  const splits = seats.map(({ actions }, seat) =>
    splitsOf(moments, seat, actions, analysis.seats[seat]?.actions ?? [], clock_ms),
  );
  /** @param {string} label @param {(own: import("./splits.js").Splits) => number | null} pick */
  const row = (label, pick) => (
    <tr>
      <th scope="row">{label}</th>
      {splits.map(pick).map((ms) => (
        <td>{ms === null ? "–" : duration(ms)}</td>
      ))}
    </tr>
  );
  const story = timeStory(splits, names);
  return (
    <Panel title={t("review-time")}>
      {story && <p>{story}</p>}
      <table class="splits">
        <thead>
          <tr>
            {[t("review-time-progress"), ...names].map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {QUARTERS.map((_, stage) =>
            row(t("review-time-stage", endsOf(stage)), ({ stages }) => stages[stage]),
          )}
          {row(t("review-time-lost"), ({ lostMs }) => lostMs)}
          {row(t("review-time-pause"), ({ longestPauseMs }) => longestPauseMs)}
        </tbody>
      </table>
    </Panel>
  );
}
