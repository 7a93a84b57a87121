/** How a player's daily deal went, in words. */

import { dayName, dotted, duration, ordinal } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";

/** @import { Day, OwnDay } from "../../platform/net/replies.js" */

/** @param {OwnDay} own */
export const outcomeText = ({ outcome, time_ms }) =>
  time_ms === null ? t(`daily-outcome-${outcome}`) : t("daily-timed", { outcome, time: duration(time_ms) });

/** @param {number} days */
export const streakText = (days) => days > 1 && t("daily-streak", { count: days });

/** @param {Pick<Day, "rank" | "spread">} day */
export const rankText = ({ rank, spread }) =>
  rank !== null && t("daily-rank-of", { place: ordinal(rank), count: spread.wins });

/** The bar of the spread in which a time lies. @param {Day["spread"]} spread @param {number} ms */
export const barOf = ({ bar_ms, bars }, ms) => Math.min(bars.length - 1, Math.floor(ms / bar_ms));

/** It says nothing of the cards or the moves. @param {Day} day @param {boolean} isToday @param {string} site */
export function shareText(day, isToday, site) {
  const result = dotted(day.you && outcomeText(day.you), rankText(day), isToday && streakText(day.streak));
  return t("daily-share-text", { site, day: dayName(day.day), result });
}
