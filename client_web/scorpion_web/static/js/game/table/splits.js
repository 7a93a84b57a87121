/**
 * A racer's splits are the times at which their progress first reached each quarter. Any record of progress gives them:
 * a race as it runs, or a finished game.
 */

import { duration, percent } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";

/**
 * @import { Race } from "../../platform/net/protocol.js"
 * @typedef {{mark: number, aheadMs: number, isOpen: boolean}} Gap One is open, and grows, until the slower side gets there.
 */

export const QUARTERS = [25, 50, 75, 100];

/** The splits once this progress has been made. @param {number[]} splits @param {number} progress @param {number} atMs */
export const splitsAfter = (splits, progress, atMs) => [
  ...splits,
  ...QUARTERS.slice(splits.length).flatMap((mark) => (progress >= mark ? [atMs] : [])),
];

/** @param {{progress: number, at_ms: number}[]} track In order of time. */
export const splitsAlong = (track) =>
  track.reduce(
    (splits, { progress, at_ms }) => splitsAfter(splits, progress, at_ms),
    /** @type {number[]} */ ([]),
  );

/**
 * A seat against the quickest of the others, at each quarter that somebody has reached. One that the deal began with is no news.
 * @param {{splits: number[]}[]} seats @param {number} seat @param {number} clockMs @returns {Gap[]}
 */
export function gapsOf(seats, seat, clockMs) {
  const rivals = seats.filter((_, other) => other !== seat);
  return QUARTERS.flatMap((mark, quarter) => {
    const own = seats[seat].splits[quarter] ?? Infinity;
    const theirs = Math.min(...rivals.map(({ splits }) => splits[quarter] ?? Infinity));
    const first = Math.min(own, theirs);
    if (!rivals.length || first === Infinity || first === 0) return [];
    const isOpen = Math.max(own, theirs) === Infinity;
    const ms = Math.max(0, (isOpen ? clockMs : Math.max(own, theirs)) - first);
    return { mark, aheadMs: own === first ? ms : -ms, isOpen };
  });
}

/** The gap that says most about the race now: the oldest open one, or else the last. @param {Race} race @param {number} clockMs */
export function latestGap({ seats, you, status }, clockMs) {
  if (you === null || status !== "running") return null;
  const gaps = gapsOf(seats, you, clockMs).filter(
    ({ isOpen, aheadMs }) => !isOpen || Math.abs(aheadMs) >= 1000,
  );
  return gaps.find(({ isOpen }) => isOpen) ?? gaps.at(-1) ?? null;
}

/** Such as "12 s ahead at 50%". @param {Gap} gap */
export function gapText({ mark, aheadMs, isOpen }) {
  const ms = Math.abs(aheadMs);
  const time = isOpen ? t("split-growing", { seconds: Math.floor(ms / 1000) }) : spanText(ms);
  return t(aheadMs < 0 ? "split-behind" : "split-ahead", { time, mark: percent(mark) });
}

/** Such as `0.4 s`, `12 s` or `2:05`. @param {number} ms */
export function spanText(ms) {
  if (ms >= 100_000) return duration(ms);
  return t("split-seconds", {
    seconds: ms < 1000 ? Math.max(1, Math.round(ms / 100)) / 10 : Math.round(ms / 1000),
  });
}
