/** Offers one-tap moves at the end of the first game that is finished in this browser. */

import { changeSettings, settingChanges, settings } from "../../platform/base/settings.js";
import { t } from "../../platform/text/text.js";
import { Toggle } from "../../platform/ui/fields.jsx";
import { useChanges, useMade, useWhile } from "../../platform/ui/hooks.js";

export function OneTapOffer() {
  const isOffered = useMade(() => !settings.oneTap && !settings.oneTapOffered);
  useWhile(() => settings.oneTapOffered || changeSettings({ oneTapOffered: true }));
  useChanges(settingChanges);
  if (!isOffered) return null;
  return (
    <Toggle
      label={t("one-tap-offer")}
      help={t("settings-help-oneTap")}
      checked={settings.oneTap}
      onChange={(oneTap) => changeSettings({ oneTap })}
    />
  );
}
