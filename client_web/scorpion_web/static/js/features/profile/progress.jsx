/** Whether the player is getting better. Only they see it. */

import { get } from "../../platform/net/api.js";
import { duration, number, percent } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { useLoad } from "../../platform/ui/hooks.js";
import { Panel } from "../../platform/ui/parts.jsx";
import { Loaded } from "../../platform/ui/states.jsx";
import { Graph } from "./graph.jsx";

/** @import { Http } from "../../platform/net/replies.js" */

/** A smaller change in time against par is called none. */
const LEAST_PERCENT = 5;
const GRAPHS = /** @type {const} */ ([
  ["skill", 10, number],
  ["percent_of_par", 20, percent],
  ["mistakes", 2, number],
]);

export const ProgressPanel = () => (
  <Panel title={t("progress-title")}>
    <Loaded load={useLoad(() => get("me/progress"))}>{(progress) => <Findings {...progress} />}</Loaded>
    <p class="help">{t("progress-help")}</p>
  </Panel>
);

/** @param {Http["Progress"]} progress */
function Findings({ games, trend, cost }) {
  if (games.length === 0) return <p>{t("progress-none")}</p>;
  return (
    <>
      <p>
        <strong>{trendText(trend)}</strong>
      </p>
      <p>
        {cost
          ? t(`progress-cost-${cost.cause}`, { time: duration(cost.ms_per_game) })
          : t("progress-no-cost")}
      </p>
      {GRAPHS.map(([figure, step, mark]) => {
        const values = games.map((game) => game[figure]);
        const [from, to] = [mark(values[0]), mark(values[values.length - 1])];
        const label = t("progress-graph", { count: values.length, from, to });
        return (
          <figure class="progress-figure">
            <figcaption>{t(`progress-of-${figure}`, { last: to })}</figcaption>
            <Graph label={label} values={values} step={step} mark={mark} />
          </figure>
        );
      })}
    </>
  );
}

/** @param {Http["Trend"] | null} trend */
function trendText(trend) {
  if (!trend) return t("progress-too-few");
  const size = Math.abs(trend.percent);
  const way = size < LEAST_PERCENT ? "level" : trend.percent < 0 ? "faster" : "slower";
  return t(`progress-trend-${way}`, { count: trend.games, change: percent(size) });
}
