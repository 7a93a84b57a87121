/** What the product calls its rule sets and kinds of game. */

import { capitalised, count, dotted, isolated } from "./format.js";

/**
 * @import { Rules } from "../../rules/board.js"
 * @import { PartySettings } from "../net/party-protocol.js"
 * @import { Mode } from "../net/protocol.js"
 */

/** @type {Record<string, string>} */
export const RULES_NAMES = { classic: "Classic", clearing: "Clearing", wasp: "Wasp" };

/** @type {Record<string, string>} */
export const RULES_SUMMARIES = {
  classic: "Only a King fills an empty column. Finished suits stay.",
  clearing: "Only a King fills an empty column. Finished suits leave the table.",
  wasp: "Any card fills an empty column. Finished suits leave the table.",
};

/** @type {Record<Mode, string>} */
const MODE_NAMES = {
  solo: "Solo game",
  daily: "Daily deal",
  friend: "Friend race",
  quick: "Quick match",
  bot: "Bot race",
  ghost: "Ghost race",
  party: "Party round",
};

/** @param {{mode: Mode, rated?: boolean, open?: boolean}} game */
export const gameName = ({ mode, rated, open }) =>
  rated ? "Rated race" : open ? "Open challenge" : MODE_NAMES[mode];

/** @param {{limit_ms: number | null}} race */
export const timeLimit = ({ limit_ms }) => count(Math.round((limit_ms ?? 0) / 60_000), "minute");

/** Such as "Classic · Hard · Blind". @param {{rules: Rules, grade?: string | null, boards?: string}} game */
export const gameTerms = ({ rules, grade, boards }) =>
  dotted(RULES_NAMES[rules], grade && capitalised(grade), boards === "blind" && "Blind");

/** Whether a party is two people's best of so many. @param {Pick<PartySettings, "format" | "size">} party */
export const isSeries = ({ size, format }) => size === 2 && format === "wins";

/** @param {Pick<PartySettings, "format" | "size" | "target">} party @param {string} host The host's name. */
export const partyTitle = (party, host) =>
  isSeries(party) ? `Best of ${2 * party.target - 1}` : `${isolated(host)}’s party`;

/** @param {Pick<PartySettings, "format" | "target">} party */
export function formatText({ format, target }) {
  if (format === "knockout") return "Knockout";
  return format === "wins" ? `First to ${count(target, "win")}` : `${count(target, "round")} for points`;
}
