/** Dealing on this device, when the server cannot be reached. */

import { me } from "../../platform/app/session.js";
import { isInstalled } from "../../platform/base/installation.js";
import { Refusal } from "../../platform/net/refusal.js";
import { socket } from "../../platform/net/socket.js";
import { t } from "../../platform/text/text.js";
import { STANDARD_RULES } from "../../rules/rule-sets.js";
import { openOffline } from "./games.js";
import { takeDeal } from "./stock.js";

/**
 * @import { Order } from "../../platform/net/protocol.js"
 * @import { Rules } from "../../rules/board.js"
 */

/** @param {Order} order */
export const worksOffline = ({ opponent, daily, source, practice }) =>
  isInstalled() && opponent === "none" && !daily && !source && !practice;

/** Resolves if the socket fails, or is slow to open. @param {AbortSignal} signal @returns {Promise<null>} */
export const whenUnreachable = (signal) =>
  new Promise((resolve) => socket.whenUnreachable(() => resolve(null), signal));

/** @param {Order} order @returns {string} The new game's id. */
export function dealOffline({ rules: chosen, grade, seed, any_shuffle }) {
  const rules = chosen ?? STANDARD_RULES;
  const deal = seed || any_shuffle ? { seed: seed ?? randomHex(), grade: null } : takeDeal(rules, grade);
  if (!deal) throw new Refusal({ code: "unavailable", message: t("offline-no-deal") });
  const id = randomHex();
  const log = { startedAt: Date.now(), actions: [], resignedMs: null };
  openOffline.set(id, {
    id,
    rules: /** @type {Rules} */ (rules),
    ...deal,
    player: me().player?.id ?? null,
    log,
  });
  return id;
}

const randomHex = () => crypto.randomUUID().replaceAll("-", "");
