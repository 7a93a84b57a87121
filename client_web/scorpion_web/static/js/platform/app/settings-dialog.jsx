import { changeSettings, settingChanges, settings } from "../base/settings.js";
import { t } from "../text/text.js";
import { openDialog } from "../ui/dialog.jsx";
import { Choice, Toggle } from "../ui/fields.jsx";
import { useChanges } from "../ui/hooks.js";
import { LanguageButton } from "./language-picker.jsx";

const SWITCHES = /** @type {const} */ ([
  "oneTap",
  "highlights",
  "fourColours",
  "reducedMotion",
  "reactions",
  "letterKeys",
]);

export const openSettings = () => openDialog(t("settings-title"), <Settings />);

function Settings() {
  useChanges(settingChanges);
  return (
    <>
      <LanguageButton />
      <Choice
        legend={t("settings-theme")}
        options={["system", "light", "dark"]}
        label={(theme) => t(`settings-theme-${theme}`)}
        value={settings.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        legend={t("settings-sound")}
        options={["off", "alerts", "all"]}
        label={(sound) => t(`settings-sound-${sound}`)}
        value={settings.sound}
        onChange={(sound) => changeSettings({ sound })}
      />
      <div class="toggles">
        {SWITCHES.map((name) => (
          <Toggle
            label={t(`settings-switch-${name}`)}
            help={t(`settings-help-${name}`)}
            value={settings[name]}
            onChange={(on) => changeSettings({ [name]: on })}
          />
        ))}
      </div>
    </>
  );
}
