/** The daily deal's place in the lobby, which says how today went. */

import { navigate } from "../../platform/app/router.jsx";
import { me } from "../../platform/app/session.js";
import { today } from "../../platform/app/today.js";
import { onReturn } from "../../platform/base/lifetime.js";
import { getMonth } from "../../platform/net/api.js";
import { dayName, dotted, ordinal } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { useLoad, useWhile } from "../../platform/ui/hooks.js";
import { outcomeText, streakText } from "../daily/words.js";
import { playDaily } from "../setup/solo.jsx";
import { Tile } from "./tile.jsx";

const showDays = () => navigate("/daily");

/** @param {{signal: AbortSignal}} props */
export function DailyTiles({ signal }) {
  const { player, games } = me();
  // The session tells when a daily game has begun or ended elsewhere. A stranger is spared the request.
  const inputs = [today(), player?.id, JSON.stringify(games.filter(({ day }) => day))];
  const { value: month, reload } = useLoad(async () => player && getMonth(), inputs);
  useWhile((shown) => onReturn(reload, shown));
  const own = month?.days[today()];
  const isOver = own && own.outcome !== "playing";
  const state = own && dotted(outcomeText(own), month.rank ? ordinal(month.rank) : null);
  return (
    <div class="panel tiles">
      <Tile
        icon={own?.outcome === "won" ? "crown" : "card"}
        title={t("mode-daily")}
        detail={dotted(!isOver && dayName(today()), state)}
        onPress={isOver ? showDays : () => playDaily(signal)}
      />
      <Tile
        icon="calendar"
        title={t("lobby-calendar")}
        detail={streakText(month?.streak ?? 0) || t("lobby-calendar-detail")}
        onPress={showDays}
      />
    </div>
  );
}
