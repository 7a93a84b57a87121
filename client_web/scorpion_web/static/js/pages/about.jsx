/** What the site is, and who runs it. */

import { me } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { get } from "../platform/net/api.js";
import { t } from "../platform/text/text.js";
import { Actions, Link } from "../platform/ui/controls.jsx";
import { Points } from "../platform/ui/points.jsx";

export async function page() {
  setTitle(t("lobby-about-site"));
  const { version } = await get("site");
  const { name, contact, bots, races_need_account } = me().server;
  return (
    <div class="page narrow">
      <h1>{t("about-title", { name })}</h1>
      <Points
        title={t("about-what")}
        points={[
          t("about-game"),
          t(races_need_account ? "about-members" : "about-guests"),
          bots && t("about-bots"),
        ]}
      />
      <Points
        title={t("about-who")}
        points={[
          contact ? t("about-contact", { contactName: contact }) : t("about-no-contact"),
          t("about-software", { version }),
        ]}
      />
      <Actions>
        <Link href="/how-to-play">{t("shell-how-to-play")}</Link>
        <Link href="/privacy">{t("privacy-title")}</Link>
      </Actions>
    </div>
  );
}
