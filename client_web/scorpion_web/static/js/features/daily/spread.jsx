/** The spread of a day's winning times, as bars. */

import { h } from "../../platform/old/dom.js";
import { count, duration } from "../../platform/text/format.js";
import { barOf, turnoutText } from "./words.js";

/** @param {import("../../platform/net/replies.js").Day} day */
export function spreadChart({ spread, you }) {
  const { bars, bar_ms } = spread;
  const own = you?.outcome === "won" && you.time_ms !== null ? barOf(spread, you.time_ms) : -1;
  const last = bars.length - 1;
  const labels = bars.map((wins, index) => {
    const end = index < last ? `to ${duration((index + 1) * bar_ms)}` : "or more";
    return `${duration(index * bar_ms)} ${end}: ${count(wins, "win")}${index === own ? ", with yours" : ""}`;
  });
  const columns = bars.map((wins, index) => {
    const bar = h("span", { class: index === own && "own", title: labels[index] });
    bar.style.height = wins ? `${10 + (90 * wins) / Math.max(...bars)}%` : "0";
    return bar;
  });
  const description = labels.filter((_, index) => bars[index]).join("; ");
  return h(
    "figure",
    "spread",
    h("div", { class: "bars", role: "img", "aria-label": `Winning times. ${description}` }, columns),
    h(
      "figcaption",
      "help",
      h("span", {}, "0:00"),
      h("span", {}, turnoutText(spread)),
      h("span", {}, `${duration(last * bar_ms)}+`),
    ),
  );
}
