/** The daily deal's place in the lobby, which says how today went. */

import { navigate } from "../../platform/app/router.jsx";
import { me, sessionChanges } from "../../platform/app/session.js";
import { dayChanges, today } from "../../platform/app/today.js";
import { onReturn } from "../../platform/base/lifetime.js";
import { getMonth } from "../../platform/net/api.js";
import { h, refill } from "../../platform/old/dom.js";
import { dayName, dotted, ordinal } from "../../platform/text/format.js";
import { outcomeText, streakText } from "../daily/words.js";
import { playDaily } from "../setup/solo.jsx";
import { tile } from "./tile.jsx";

/** @import { Month } from "../../platform/net/replies.js" */

/** @param {AbortSignal} signal */
export function dailyTile(signal) {
  const element = h("div", { class: "panel tiles", tabindex: -1 });
  /** @param {Month | null} month */
  const draw = (month) => refill(element, [today(), month], () => tiles(month, signal));
  let asked = "";
  /** The session is fetched every few seconds, and tells when a daily game has begun or ended elsewhere. */
  const facts = () => JSON.stringify([today(), me().player?.id, me().games.filter(({ day }) => day)]);
  async function refresh() {
    const own = facts();
    asked = own;
    // A stranger has no days, and their visit is spared the request.
    const month = me().player && (await getMonth().catch(() => null));
    if (asked === own) draw(month);
  }
  const refreshIfChanged = () => asked === facts() || refresh();
  draw(null);
  refresh();
  sessionChanges.listen(refreshIfChanged, signal);
  dayChanges.listen(refreshIfChanged, signal);
  onReturn(refresh, signal);
  return element;
}

/** @param {Month | null} month @param {AbortSignal} signal */
function tiles(month, signal) {
  const own = month?.days[today()];
  const showDays = () => navigate("/daily");
  const isOver = own && own.outcome !== "playing";
  const state = own && dotted(outcomeText(own), month.rank ? ordinal(month.rank) : null);
  const detail = dotted(!isOver && dayName(today()), state);
  return [
    tile(
      own?.outcome === "won" ? "crown" : "card",
      "Daily deal",
      detail,
      isOver ? showDays : () => playDaily(signal),
    ),
    tile("calendar", "Calendar", streakText(month?.streak ?? 0) || "Your days, and past deals", showDays),
  ];
}
