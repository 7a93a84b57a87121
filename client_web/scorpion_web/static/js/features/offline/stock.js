/** Proved deals, kept in this browser for when the server cannot be reached. */

import { Channel } from "../../platform/base/channel.js";
import { Memory } from "../../platform/base/memory.js";
import { settings } from "../../platform/base/settings.js";
import { getOfflineDeals } from "../../platform/net/api.js";
import { RULE_NAMES } from "../../rules/rule-sets.js";

/** @import { OfflineDeal } from "../../platform/net/replies.js" */

const SHELVES = RULE_NAMES.length;
const FULL = 40;
/** Well above 20, since a refill may bring few deals that are new here. */
const LOW = 30;

export const stockChanges = new Channel();

/** By rule set. @type {Memory<OfflineDeal[]>} */
const shelves = new Memory("localStorage", "offline-deals", SHELVES);
/** The seeds taken lately, which the server may give again. @type {Memory<boolean>} */
const taken = new Memory("localStorage", "offline-seeds", SHELVES * FULL);

/** Such a deal cannot be raced. @param {string | null | undefined} seed */
export const isOfflineSeed = (seed) => /^offline-[0-9a-f]{32}$/.test(seed ?? "");

/** @param {string} rules */
export const dealsInStock = (rules) => shelves.get(rules) ?? [];

/** One of this grade, if there is any. @param {string} rules @param {string | null} [grade] */
export function takeDeal(rules, grade) {
  const deals = dealsInStock(rules);
  const deal = deals.find((each) => each.grade === grade) ?? deals[0];
  if (!deal) return null;
  taken.set(deal.seed, true);
  shelves.set(
    rules,
    deals.filter((each) => each !== deal),
  );
  stockChanges.emit();
  return deal;
}

/** The rules that the player last chose come first. */
export async function refillStock() {
  for (const rules of new Set([settings.rules, ...RULE_NAMES])) {
    if (dealsInStock(rules).length >= LOW) continue;
    const { deals } = await getOfflineDeals(rules);
    const kept = dealsInStock(rules);
    const fresh = deals.filter(({ seed }) => !taken.get(seed) && !kept.some((each) => each.seed === seed));
    shelves.set(rules, [...kept, ...fresh].slice(0, FULL));
    stockChanges.emit();
  }
}
