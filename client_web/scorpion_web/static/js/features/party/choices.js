/** What a host may choose, and the organiser's link that carries it. */

import { RULE_NAMES, STANDARD_RULES } from "../../rules/rule-sets.js";
/** @import { PartyChoices } from "../../platform/net/party-protocol.js" */

/** @type {PartyChoices} */
export const DEFAULT_CHOICES = {
  format: "points",
  target: 3,
  rules: STANDARD_RULES,
  grade: "easy",
  boards: "blind",
  limit_s: 600,
  grace_s: 60,
  size: 100,
  plays: true,
  listed: false,
  starts_at: null,
};

/** @param {string[]} words @returns {(text: string) => string | undefined} */
const oneOf =
  (...words) =>
  (text) =>
    words.find((word) => word === text);

/** @param {number} least @param {number} most @returns {(text: string) => number | undefined} */
const between = (least, most) => (text) =>
  /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;

/** @param {string} text */
const yesOrNo = (text) => (text === "true" || text === "false" ? text === "true" : undefined);

/** Each gives undefined for text that is no such setting. @type {Record<string, (text: string) => unknown>} */
const READERS = {
  format: oneOf("points", "wins", "knockout"),
  target: between(1, 20),
  rules: oneOf(...RULE_NAMES),
  grade: oneOf("easy", "medium", "hard"),
  boards: oneOf("open", "blind"),
  limit_s: between(60, 3600),
  grace_s: between(0, 600),
  size: between(2, 100),
  plays: yesOrNo,
  listed: yesOrNo,
  starts_at: (text) => (/^\d{4}-\d\d-\d\dT/.test(text) && Date.parse(text)) || undefined,
};

/** The choices in an organiser's link, and the names of those that could not be read. @param {URLSearchParams} query */
export function readChoices(query) {
  const choices = { ...DEFAULT_CHOICES };
  const unread = [];
  for (const [name, read] of Object.entries(READERS)) {
    const text = query.get(name);
    if (text === null) continue;
    const value = read(text);
    if (value === undefined) unread.push(name);
    else Object.assign(choices, { [name]: value });
  }
  return { choices, unread };
}

/** Those of the choices that differ from earlier ones. @param {PartyChoices} choices @param {PartyChoices} earlier */
export const changedChoices = (choices, earlier) =>
  Object.fromEntries(
    Object.entries(choices).filter(
      ([name, value]) => value !== earlier[/** @type {keyof PartyChoices} */ (name)],
    ),
  );

/** @param {PartyChoices} choices */
export function organiserPath(choices) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(changedChoices(choices, DEFAULT_CHOICES)))
    query.set(name, name === "starts_at" ? new Date(Number(value)).toISOString() : String(value));
  return query.size ? `/host?${query}` : "/host";
}
