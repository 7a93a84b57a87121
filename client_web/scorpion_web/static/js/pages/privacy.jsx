/** What the site keeps of a visitor, under the settings that its server has now. */

import { me } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { get } from "../platform/net/api.js";
import { t } from "../platform/text/text.js";
import { Points } from "../platform/ui/points.jsx";

export async function page() {
  setTitle(t("privacy-title"));
  const site = await get("site");
  const { contact } = me().server;
  const stored = [
    t("privacy-player"),
    t("privacy-games"),
    t("privacy-contests"),
    t("privacy-clubs"),
    t("privacy-inbox", { days: site.inbox_days }),
    t("privacy-push"),
    t("privacy-rivals"),
    t("privacy-moderation"),
    t("privacy-address"),
    t("privacy-log"),
  ];
  const browser = [t("privacy-cookie", { days: site.token_days }), t("privacy-storage"), t("privacy-others")];
  const kept = [
    t("privacy-kept", { days: site.abandoned_game_days }),
    t("privacy-guests", { days: site.unused_guest_days, longer: site.token_days }),
  ];
  const deleting = [
    t("privacy-delete"),
    t("privacy-remains"),
    t("privacy-clubs-left"),
    t(`privacy-files-${site.database}`),
    site.backup_days ? t("privacy-backups", { days: site.backup_days }) : t("privacy-no-backups"),
    t("privacy-copies"),
    contact && t("about-contact", { contactName: contact }),
  ];
  return (
    <div class="page narrow">
      <h1>{t("privacy-title")}</h1>
      <Points title={t("privacy-stored")} points={stored} />
      <Points
        title={t("privacy-seen")}
        points={[
          t("privacy-public"),
          t("privacy-private"),
          t("privacy-contests-seen"),
          t("privacy-clubs-seen"),
          t("privacy-calendar"),
          t("privacy-push-seen"),
          t("privacy-online"),
          t("privacy-staff"),
        ]}
      />
      <Points title={t("privacy-browser")} points={browser} />
      <Points title={t("privacy-how-long")} points={kept} />
      <Points title={t("privacy-deleting")} points={deleting} />
    </div>
  );
}
