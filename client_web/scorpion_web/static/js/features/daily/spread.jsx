/** The spread of a day's winning times, as bars. */

import { duration, list } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { barOf } from "./words.js";

/** @param {{day: import("../../platform/net/replies.js").Day}} props */
export function Spread({ day: { spread, you } }) {
  const { bars, bar_ms, wins, players } = spread;
  const own = you?.outcome === "won" && you.time_ms !== null ? barOf(spread, you.time_ms) : -1;
  const last = bars.length - 1;
  const labels = bars.map((count, index) => {
    const ends = { from: duration(index * bar_ms), to: duration((index + 1) * bar_ms) };
    const times = t(index < last ? "daily-bar-times" : "daily-bar-slowest", ends);
    return t(index === own ? "daily-bar-own" : "daily-bar", { times, count });
  });
  const label = t("daily-spread", { bars: list(labels.filter((_, index) => bars[index])) });
  return (
    <figure class="spread">
      <div class="bars" role="img" aria-label={label}>
        {bars.map((count, index) => {
          const height = `${count && 10 + (90 * count) / Math.max(...bars)}%`;
          return <span class={index === own ? "own" : ""} title={labels[index]} style={{ height }} />;
        })}
      </div>
      <figcaption class="help">
        <span>{duration(0)}</span>
        <span>{t("daily-turnout", { wins, players })}</span>
        <span>{duration(last * bar_ms)}+</span>
      </figcaption>
    </figure>
  );
}
