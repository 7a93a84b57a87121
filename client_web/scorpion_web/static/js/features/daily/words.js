/** How a player's daily deal went, in words. */

import { count, dayName, dotted, duration, ordinal } from "../../platform/text/format.js";

/** @import { Day, OwnDay } from "../../platform/net/replies.js" */

const OUTCOMES = {
  won: "Won",
  solved: "Solved unranked",
  playing: "Unfinished",
  voided: "Voided",
  tried: "Not solved",
};

/** @param {OwnDay} own */
export const outcomeText = ({ outcome, time_ms }) =>
  OUTCOMES[outcome] + (time_ms === null ? "" : ` in ${duration(time_ms)}`);

/** @param {number} days */
export const streakText = (days) => days > 1 && `${days}-day streak`;

/** @param {Pick<Day, "rank" | "spread">} day */
export const rankText = ({ rank, spread }) => rank !== null && `${ordinal(rank)} of ${spread.wins}`;

/** @param {Day["spread"]} spread */
export const turnoutText = ({ players, wins }) => `${count(wins, "win")} from ${count(players, "player")}`;

/** The bar of the spread in which a time lies. @param {Day["spread"]} spread @param {number} ms */
export const barOf = ({ bar_ms, bars }, ms) => Math.min(bars.length - 1, Math.floor(ms / bar_ms));

/** It says nothing of the cards or the moves. @param {Day} day @param {boolean} isToday */
export const shareText = (day, isToday) =>
  `🦂 Scorpion Race, daily deal of ${dayName(day.day)}\n${dotted(
    day.you && outcomeText(day.you),
    rankText(day),
    isToday && streakText(day.streak),
  )}\nBeat my time:`;
