/** What a ranked win of the daily deal adds to its result card and its day's page. */

import { siteName } from "../../platform/app/site-name.js";
import { today } from "../../platform/app/today.js";
import { getDay } from "../../platform/net/api.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { share } from "../../platform/ui/clipboard.jsx";
import { Button } from "../../platform/ui/controls.jsx";
import { useLoad } from "../../platform/ui/hooks.js";
import { Figures } from "../../platform/ui/parts.jsx";
import { winLink } from "../tries/beat-my-time.jsx";
import { Spread } from "./spread.jsx";
import { rankText, shareText } from "./words.js";

/** The figures are fetched ahead, since a device opens its sheet only just after a press. @param {{day: string, race: string}} props */
export function ShareWin({ day, race }) {
  const { value } = useLoad(() => getDay(day), [day]);
  async function send() {
    const found = value ?? (await getDay(day));
    if (found.you?.outcome !== "won") return toast(t("daily-win-voided"));
    const words = { label: t("daily-result"), copied: t("daily-result-copied") };
    return share(words, shareText(found, day === today(), siteName()), winLink(race));
  }
  return (
    <Button look="primary" onPress={send}>
      {t("tries-share")}
    </Button>
  );
}

/** @param {{day: import("../../platform/net/replies.js").Day}} props */
export const Standing = ({ day }) => (
  <>
    {day.you?.outcome === "won" && (
      <Figures
        entries={[
          [t("daily-rank"), rankText(day) || "–"],
          [<a href="/daily">{t("daily-current-streak")}</a>, t("daily-days", { count: day.streak })],
        ]}
      />
    )}
    {day.spread.wins > 0 && <Spread day={day} />}
  </>
);

/** It takes its place at once, so that nothing moves when the figures arrive. @param {{day: string}} props */
export function DailyWin({ day }) {
  const { value, error, reload } = useLoad(() => getDay(day), [day]);
  const instead = error ? (
    <Button look="small" onPress={reload}>
      {t("daily-show-rank")}
    </Button>
  ) : (
    <p class="help">{t(value ? "daily-win-voided" : "daily-counting")}</p>
  );
  return (
    <div class="daily-win" role="status">
      {value?.you?.outcome === "won" ? <Standing day={value} /> : instead}
    </div>
  );
}
