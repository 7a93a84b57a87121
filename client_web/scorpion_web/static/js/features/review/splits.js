/** Where the time of a race between two was won and lost. */

import { QUARTERS, splitsAlong } from "../../game/table/splits.js";
import { duration, percent, sentences } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";

/**
 * @import { Action, Judgement } from "../../platform/net/replies.js"
 * @import { Moment } from "./timeline.js"
 * @typedef {{stages: (number | null)[], lostMs: number, longestPauseMs: number}} Splits
 */

/** A smaller difference decides nothing. */
const WORTH_SAYING_MS = 3000;

/** @param {number} stage */
export const endsOf = (stage) => ({ from: percent(QUARTERS[stage - 1] ?? 0), to: percent(QUARTERS[stage]) });

/**
 * A stage that was never finished is null.
 * @param {Moment[]} moments @param {number} seat @param {Action[]} actions @param {Judgement[]} judged @param {number} endMs
 * @returns {Splits}
 */
export function splitsOf(moments, seat, actions, judged, endMs) {
  const reached = splitsAlong(moments.map(({ at_ms, seats }) => ({ at_ms, progress: seats[seat].progress })));
  const times = [0, ...actions.map(({ at_ms }) => at_ms), endMs];
  const pauses = times.slice(1).map((at, index) => at - times[index]);
  return {
    stages: QUARTERS.map((_, stage) =>
      stage < reached.length ? reached[stage] - (reached[stage - 1] ?? 0) : null,
    ),
    lostMs: judged.reduce((sum, { verdict }, n) => sum + (verdict === "unwinnable" ? pauses[n + 1] : 0), 0),
    longestPauseMs: Math.max(...pauses),
  };
}

/** @param {Splits[]} splits @param {string[]} names */
export function timeStory(splits, names) {
  const [first, second] = splits;
  const gains = first.stages.map((ms, stage) => (ms === null ? 0 : (second.stages[stage] ?? ms) - ms));
  const stage = gains.map(Math.abs).indexOf(Math.max(...gains.map(Math.abs)));
  const lines = splits.map(
    ({ lostMs }, seat) =>
      lostMs >= WORTH_SAYING_MS && t("review-time-wasted", { racer: names[seat], time: duration(lostMs) }),
  );
  const gain = Math.abs(gains[stage]);
  const quicker = { racer: names[gains[stage] > 0 ? 0 : 1], time: duration(gain), ...endsOf(stage) };
  return sentences(...lines, gain >= WORTH_SAYING_MS && t("review-time-gained", quicker));
}
