/** What becomes of a guest's games when they sign in to an account. */

import { refreshSession } from "../../platform/app/session.js";
import { getHistory } from "../../platform/net/api.js";
import { t } from "../../platform/text/text.js";
import { Actions } from "../../platform/ui/controls.jsx";
import { MenuEntry, openDialog } from "../../platform/ui/dialog.jsx";
import { keptGames } from "../offline/games.js";

/** @param {import("../../platform/net/protocol.js").Player} guest */
export async function hasGames(guest) {
  const [{ games, parties }, history] = await Promise.all([refreshSession(), getHistory(guest.id, null)]);
  return [games, parties, history.games, keptGames(guest)].some((list) => list?.length);
}

/** @returns {Promise<"take" | "leave" | null>} Null if the question is closed unanswered. */
export const askAboutGames = () =>
  new Promise((resolve) => {
    const dialog = openDialog(t("guest-games-title"), [
      <p>{t("guest-games-if-taken")}</p>,
      <p class="muted">{t("guest-games-if-left")}</p>,
      <Actions>
        <MenuEntry look="primary" onPress={() => resolve("take")}>
          {t("guest-games-take")}
        </MenuEntry>
        <MenuEntry look="danger" onPress={() => resolve("leave")}>
          {t("guest-games-leave")}
        </MenuEntry>
      </Actions>,
    ]);
    dialog.addEventListener("close", () => resolve(null));
  });
