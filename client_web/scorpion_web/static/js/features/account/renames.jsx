/** Tells a player that a moderator has renamed them or their bot, until they say that they have seen it. */

import { setReminder } from "../../platform/app/reminders.js";
import { me, refreshSession, sessionChanges } from "../../platform/app/session.js";
import { post } from "../../platform/net/api.js";
import { isolated } from "../../platform/text/format.js";

/** @import { Rename } from "../../platform/net/replies.js" */

export function tellOfRenames() {
  sessionChanges.listen(({ renames }) => {
    const first = renames?.[0];
    // It stands in for no page, and so is shown on all of them.
    setReminder("renamed", first ? reminderOf(first) : null);
  });
}

/** @param {Rename} rename @returns {import("../../platform/app/reminders.js").Reminder} */
function reminderOf({ at, player, old_name, why }) {
  const whose = player.id === me().player?.id ? "Your name" : "Your bot’s name";
  const signIn = player.kind === "member" && "Sign in with the new name from now on.";
  async function dismiss() {
    await post("me/renames/seen", { until: at }, me().player);
    await refreshSession();
  }
  return {
    text: `A moderator took away the name ${isolated(old_name)}. ${whose} is now ${isolated(player.name)}.`,
    detail: () => [signIn, why && `Their reason: ${isolated(why)}`].filter(Boolean).join(" "),
    steps: { OK: dismiss },
  };
}
