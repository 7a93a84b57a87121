/** What a moderator can do from a player's profile. */

import { isDayOpen } from "../../platform/app/today.js";
import { get, getHistory } from "../../platform/net/api.js";
import { dotted, isolated } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { Actions } from "../../platform/ui/controls.jsx";
import { actButton, playerActs, toggleVoid } from "./acts.jsx";

/** @param {import("../../platform/net/replies.js").Profile} profile */
export async function profileActs({ player, banned }) {
  const [standing, { games }] = await Promise.all([
    get("moderation/player", { query: { id: player.id } }),
    getHistory(player.id, null),
  ]);
  // Other games are voided from their review, which these do not have yet. The first try is the ranked one.
  const daily = games.findLast(({ day }) => isDayOpen(day));
  if (standing.protected && !daily) return null;
  const label = t(daily?.voided ? "moderation-unvoid-daily" : "moderation-void-daily");
  const name = dotted(isolated(player.name), t("moderation-todays-daily"));
  return (
    <Actions>
      {!standing.protected && playerActs(player, banned)}
      {daily && actButton(label, () => toggleVoid(daily.race, name, daily.voided))}
    </Actions>
  );
}
