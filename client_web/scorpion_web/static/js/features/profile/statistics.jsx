/** A player's rating graph and totals. */

import { duration, number, ratingText } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { Figures, Panel } from "../../platform/ui/parts.jsx";
import { Graph } from "./graph.jsx";

/** @import { Profile, Stats } from "../../platform/net/replies.js" */

const NONE = "–";
const GRID_POINTS = 50;
const STARTING_RATING = 1500;
/** A profile has the ratings after this many races at most. */
const RECENT_RACES = 200;

/** @param {{profile: Profile}} props */
export function RatingPanel({ profile: { rating, ratings } }) {
  if (!rating || ratings.length === 0) return null;
  const values = ratings.map(({ value }) => value);
  if (ratings.length < RECENT_RACES) values.unshift(STARTING_RATING);
  const last = values.length - 1;
  const label = t("profile-rating-graph", { count: ratings.length, from: values[0], to: values[last] });
  return (
    <Panel title={t("profile-rating")}>
      <Figures
        entries={[
          [t(rating.provisional ? "profile-provisional" : "profile-now"), ratingText(rating)],
          [t("profile-peak"), Math.max(...values)],
        ]}
      />
      <Graph label={label} values={values} step={GRID_POINTS} />
    </Panel>
  );
}

/** @param {{stats: Stats}} props */
export const Statistics = ({ stats }) => (
  <>
    <div class="side-by-side">
      <Panel title={t("profile-solo")}>
        <Figures
          entries={[
            [t("profile-won"), `${number(stats.solo_won)}/${number(stats.solo_played)}`],
            [t("profile-best-score"), stats.best_score === null ? NONE : number(stats.best_score)],
            [t("profile-fastest"), stats.fastest_ms === null ? NONE : duration(stats.fastest_ms)],
          ]}
        />
      </Panel>
      <Panel title={t("profile-races")}>
        <Figures
          entries={[
            [t("profile-won"), number(stats.races_won)],
            [t("profile-drawn"), number(stats.races_drawn)],
            [t("profile-lost"), number(stats.races_played - stats.races_won - stats.races_drawn)],
          ]}
        />
      </Panel>
    </div>
    <Panel title={t("profile-streaks")}>
      <Figures
        look="four"
        entries={[
          [t("profile-streak"), number(stats.streak)],
          [t("profile-best-streak"), number(stats.best_streak)],
          [t("profile-daily-streak"), number(stats.daily_streak)],
          [t("profile-best-daily-streak"), number(stats.best_daily_streak)],
        ]}
      />
    </Panel>
  </>
);
