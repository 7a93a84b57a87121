/** What a moderator can do from a player's profile. */

import { isDayOpen } from "../../platform/app/today.js";
import { get, getHistory } from "../../platform/net/api.js";
import { actions, button } from "../../platform/old/controls.js";
import { dotted, isolated } from "../../platform/text/format.js";
import { playerActs, toggleVoid } from "./acts.jsx";

/** @param {import("../../platform/net/replies.js").Profile} profile */
export async function profileActs({ player, banned }) {
  const [standing, { games }] = await Promise.all([
    get("moderation/player", { query: { id: player.id } }),
    getHistory(player.id, null),
  ]);
  // Other games are voided from their review, which these do not have yet. The first try is the ranked one.
  const daily = games.findLast(({ day }) => isDayOpen(day));
  const steps = [
    !standing.protected && playerActs(player, banned),
    daily &&
      button(
        daily.voided ? "Count today’s daily again" : "Void today’s daily",
        () => toggleVoid(daily.race, dotted(isolated(player.name), "Today’s daily deal"), daily.voided),
        "small",
      ),
  ];
  return steps.some(Boolean) && actions(...steps);
}
