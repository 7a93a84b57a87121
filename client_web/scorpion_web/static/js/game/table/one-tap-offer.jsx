/** Offers one-tap moves at the end of a player's first game. The setting is the browser's, so each one asks. */

import { Memory } from "../../platform/base/memory.js";
import { changeSettings, settingChanges, settings } from "../../platform/base/settings.js";
import { t } from "../../platform/text/text.js";
import { Toggle } from "../../platform/ui/fields.jsx";
import { useChanges, useMade, useWhile } from "../../platform/ui/hooks.js";

/** By player. @type {Memory<boolean>} */
const offered = new Memory("localStorage", "one-tap-offered", 20);

/** @param {{player?: string}} props A game that the browser judges has no player. */
export function OneTapOffer({ player = "" }) {
  const isOffered = useMade(
    () => !settings.oneTap && !(player ? offered.get(player) : offered.keys().length),
  );
  useWhile(() => offered.set(player, true));
  useChanges(settingChanges);
  if (!isOffered) return null;
  return (
    <Toggle
      label={t("one-tap-offer")}
      help={t("settings-help-oneTap")}
      value={settings.oneTap}
      onChange={(oneTap) => changeSettings({ oneTap })}
    />
  );
}
