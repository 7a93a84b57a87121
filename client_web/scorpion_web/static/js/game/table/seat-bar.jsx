/** A racer's name, move count and progress. */

import { percent, ratingText } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { Icon } from "../../platform/ui/controls.jsx";
import { Badge, PlayerName } from "../../platform/ui/parts.jsx";
import { gapText, latestGap } from "./splits.js";
import { leaderOf, leadsByTime, standingOf } from "./standings.js";

export const SEAT_COLOURS = ["first-seat", "second-seat"];

/**
 * `label` says whose progress this is, and the children are their name.
 * @param {{label: string, colour: number, class?: string, standing: ReturnType<typeof standingOf>, remark?: string | false, children: import("preact").ComponentChildren}} props
 */
export function SeatBar({ label, colour, class: look = "", standing, remark, children }) {
  const { progress, best } = standing;
  // An earlier go in a contest tells nothing of its moves.
  const moves = !Number.isNaN(standing.moves) && t("game-moves", { count: standing.moves });
  const style = { "--progress": `${progress}%`, "--best": `${best}%` };
  return (
    <div class={`seat-bar ${SEAT_COLOURS[colour]} ${look}`}>
      <div class="seat-name">{children}</div>
      <span class="help moves">
        {remark && moves && <span class="if-room">{moves} · </span>}
        {remark || moves}
      </span>
      <strong class="percent">{percent(progress)}</strong>
      <div class="meter" role="progressbar" aria-label={label} aria-valuenow={progress} style={style} />
    </div>
  );
}

/** @param {{source: import("./source.js").GameSource, seat: number, colour: number, class?: string}} props */
export function LiveSeatBar({ source, seat, ...looks }) {
  const { race } = source;
  const { player, ghost, rating, away_ms } = race.seats[seat];
  const own = seat === race.you;
  const away = away_ms !== null && !ghost && !race.result;
  const standing = standingOf(source, seat);
  const best = percent(standing.best);
  const first = leadsByTime(race, seat);
  const behind = race.seats.length > 1 && !race.result && standing.progress < standing.best;
  const gap = own && latestGap(race, source.clockMs);
  const crown = t(race.result ? "table-winner" : first ? "table-leads-by-time" : "table-leads");
  return (
    <SeatBar
      {...looks}
      label={own ? t("table-your-progress") : t("table-progress-of", { name: racerName(race.seats[seat]) })}
      // What decided the race is what stays on show.
      standing={race.result?.reason === "time" ? { ...standing, progress: standing.best } : standing}
      remark={
        first ? t("table-first-to", { best }) : behind ? t("table-best", { best }) : !!gap && gapText(gap)
      }
    >
      {own ? t("table-you") : player && <PlayerName player={player} ghost={ghost} />}
      {rating && !away && <span class="help">{ratingText(rating)}</span>}
      {leaderOf(race) === seat && (
        <span class="crown" role="img" aria-label={crown} title={crown}>
          <Icon name="crown" />
        </span>
      )}
      {away && <Badge tone="bad">{t("table-offline")}</Badge>}
    </SeatBar>
  );
}
