/** A club's table for a television. */

import { ScreenButtons } from "../features/big-screen/controls.jsx";
import { ScreenLanes } from "../features/big-screen/scenes.jsx";
import { NoClub } from "../features/club/door.jsx";
import { useClub } from "../features/club/live.js";
import { SeasonPodium, seasonTerms } from "../features/club/season.jsx";
import { silenceReminders } from "../platform/app/reminders.js";
import { keepAwake } from "../platform/app/wake-lock.js";
import { dotted, number } from "../platform/text/format.js";
import { t } from "../platform/text/text.js";
import { Link } from "../platform/ui/controls.jsx";
import { useTick } from "../platform/ui/hooks.js";
import { Loaded } from "../platform/ui/states.jsx";

/** @import { Visit } from "../platform/app/router.jsx" */

/** Two columns of these and the podium hold a club of thirty. */
const DEPTH = 14;

/** @param {Visit} visit */
export function page(visit) {
  keepAwake(visit.signal);
  silenceReminders(visit.signal);
  return <Page key={visit.signal} visit={{ ...visit, query: new URLSearchParams() }} />;
}

/** @param {{visit: Visit}} props */
function Page({ visit }) {
  const { load, refusal } = useClub(visit);
  if (refusal) return <NoClub refusal={refusal} />;
  return <Loaded load={load}>{(found) => "season" in found && <Screen club={found} />}</Loaded>;
}

/** @param {{club: import("../platform/net/replies.js").Club}} props */
function Screen({ club: { club, name, season } }) {
  useTick(1000);
  const { table } = season;
  const lanes = table.slice(3).map(({ player, rank, points }) => ({
    key: player.id,
    place: number(rank),
    player,
    share: (100 * points) / table[0].points,
    figure: number(points),
    look: rank === 1 ? "leading" : "",
  }));
  return (
    <div class="big-screen felt">
      <header>
        <hgroup>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p>{dotted(t("club-season", { season: season.number }), seasonTerms(season))}</p>
        </hgroup>
      </header>
      <div class="screen-stage honours season">
        <div class={lanes.length ? "best" : "best alone"}>
          {table.length ? <SeasonPodium rows={table} /> : t("club-table-empty")}
        </div>
        {lanes.length > 0 && <ScreenLanes lanes={lanes} depth={DEPTH} />}
      </div>
      <ScreenButtons>
        <Link href={`/club/${club}`}>{t("club-go-to")}</Link>
      </ScreenButtons>
    </div>
  );
}
