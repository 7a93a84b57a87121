/** What a banned player is shown at every address but those that tell of the site itself. */

import { redraw } from "../../platform/app/router.jsx";
import { changeSession, me } from "../../platform/app/session.js";
import { setTitle } from "../../platform/app/title.js";
import { rich, t } from "../../platform/text/text.js";
import { Button } from "../../platform/ui/controls.jsx";
import { DataPanel } from "./details.jsx";
import { Contact, unsavedCodePage } from "./recovery.jsx";

/** @param {import("../../platform/net/protocol.js").Player} player */
export function bannedPage(player) {
  setTitle(t("banned-tab"));
  const { ban, server } = me();
  return (
    unsavedCodePage(player, "/account") ?? (
      <div class="page slim">
        <div class="panel stack">
          <h1>{t("banned-title")}</h1>
          <p>{rich("banned-text", { player: <bdi>{player.name}</bdi> })}</p>
          {ban?.why && <p>{rich("account-moderators-reason", { why: <bdi>{ban.why}</bdi> })}</p>}
          <p class="muted">{t("banned-kept")}</p>
          {server.contact && <p class="muted">{rich("banned-contact", { contact: <Contact /> })}</p>}
          {player.kind === "member" && (
            <Button onPress={() => changeSession("logout").then(redraw)}>{t("account-sign-out")}</Button>
          )}
        </div>
        <DataPanel player={player} />
      </div>
    )
  );
}
