/** Tells a player that a moderator has renamed them or their bot, until they say that they have seen it. */

import { setReminder } from "../../platform/app/reminders.js";
import { me, refreshSession, sessionChanges } from "../../platform/app/session.js";
import { post } from "../../platform/net/api.js";
import { sentences } from "../../platform/text/format.js";
import { isolated, t } from "../../platform/text/text.js";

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
  const whose = player.id === me().player?.id ? "own" : "bot";
  const signIn = player.kind === "member" && t("renames-sign-in");
  async function dismiss() {
    await post("me/renames/seen", { until: at }, me().player);
    await refreshSession();
  }
  return {
    text: t(`renames-of-${whose}`, { oldName: old_name, name: player.name }),
    detail: () => sentences(signIn, why && t("account-moderators-reason", { why: isolated(why) })),
    steps: { [t("renames-seen")]: dismiss },
  };
}
