/** Why somebody is in the queue, worded from a flag's facts. */

import { isolated, list } from "../../platform/text/format.js";
import { t, tIfKnown } from "../../platform/text/text.js";

const REPORTERS_NAMED = 3;

/** Nothing, for a reason that only a newer server knows. @param {{reason: string, params?: Record<string, any>}} flag */
export function flagText({ reason, params = {} }) {
  const { clock_ms, beat_ms, gap_s, name, reporters = [] } = params;
  const gap =
    gap_s < 120 ? t("flag-seconds", { count: gap_s }) : t("flag-minutes", { count: Math.floor(gap_s / 60) });
  const values = { ...params, seconds: (clock_ms ?? beat_ms) / 1000, gap, named: name ? "yes" : "no" };
  const flag = tIfKnown(`flag-reason-${reason}`, values);
  if (!flag || !reporters.length) return flag;
  const count = reporters.length - REPORTERS_NAMED;
  const more = count > 0 ? [t("flag-more", { count })] : [];
  return t("flag-by", {
    flag,
    reporters: list([...reporters.slice(0, REPORTERS_NAMED).map(isolated), ...more]),
  });
}
