/** The lessons, offered until they are finished or declined. */

import { me } from "../../platform/app/session.js";
import { t } from "../../platform/text/text.js";
import { IconButton, Link } from "../../platform/ui/controls.jsx";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { useRedraw } from "../../platform/ui/hooks.js";
import { endOffer, wantsOffer } from "../lessons/progress.js";

export function LessonOffer() {
  const redraw = useRedraw();
  if (!wantsOffer() || me().player?.kind === "member") return null;
  function decline() {
    endOffer();
    ignoreSecondTap();
    document.querySelector("main")?.focus({ preventScroll: true });
    redraw();
  }
  return (
    <aside class="lesson-offer" aria-label={t("lobby-lessons")}>
      <p>
        <strong>{t("lobby-lessons-title")}</strong> <span class="help">{t("lobby-lessons-detail")}</span>
      </p>
      <Link href="/learn">{t("lobby-lessons-start")}</Link>
      <IconButton icon="close" label={t("lobby-lessons-decline")} onPress={decline} />
    </aside>
  );
}
