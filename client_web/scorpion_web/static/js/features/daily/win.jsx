/** What a ranked win of the daily deal adds to its result card and its day's page. */

import { today } from "../../platform/app/today.js";
import { getDay } from "../../platform/net/api.js";
import { share } from "../../platform/old/clipboard.js";
import { button } from "../../platform/old/controls.js";
import { fill, h } from "../../platform/old/dom.js";
import { figures } from "../../platform/old/parts.js";
import { count } from "../../platform/text/format.js";
import { toast } from "../../platform/ui/announce.js";
import { winLink } from "../tries/beat-my-time.jsx";
import { spreadChart } from "./spread.jsx";
import { rankText, shareText } from "./words.js";

/** @import { Day } from "../../platform/net/replies.js" */

const VOIDED = "This win no longer stands.";

/** @param {Day} day @param {string} race */
export const shareDay = (day, race) =>
  day.you?.outcome === "won"
    ? share("Result", shareText(day, day.day === today()), winLink(race))
    : toast(VOIDED);

/** @param {Day} day */
export const standing = (day) => [
  day.you?.outcome === "won" &&
    figures([
      ["Rank by score", rankText(day) || "–"],
      [h("a", { href: "/daily" }, "Current streak"), count(day.streak, "day")],
    ]),
  day.spread.wins > 0 && spreadChart(day),
];

/** Both parts take their place at once, so that nothing moves when the figures arrive. @param {string} day @param {string} race */
export function dailyWin(day, race) {
  const element = h(
    "div",
    { class: "daily-win", role: "status" },
    h("p", "help", "Counting the day’s wins…"),
  );
  const load = async () => {
    const found = await getDay(day);
    fill(element, found.you?.outcome === "won" ? standing(found) : h("p", "help", VOIDED));
    return found;
  };
  let loading = load();
  const retry = () => (loading = load());
  loading.catch(() => fill(element, button("Show my rank", retry, "small")));
  return {
    element,
    share: button("Share", async () => shareDay(await loading.catch(retry), race), "primary"),
  };
}
