/** Sending a reaction. */

import { changeSettings, settingChanges, settings } from "../../platform/base/settings.js";
import { needsConnection } from "../../platform/net/refusal.js";
import { socket } from "../../platform/net/socket.js";
import { t } from "../../platform/text/text.js";
import { Pressable } from "../../platform/ui/controls.jsx";
import { MenuEntry, openDialog } from "../../platform/ui/dialog.jsx";
import { Toggle } from "../../platform/ui/fields.jsx";
import { useChanges } from "../../platform/ui/hooks.js";
import { Face, REACTIONS } from "./faces.jsx";

/** @typedef {{audience: {race: string} | {party: string}}} Props */

/** As a `tool`, it belongs in the table's toolbar. @param {Props & {tool?: boolean}} props */
export const ReactButton = ({ audience, tool }) => (
  <Pressable
    class={tool ? "tool" : "button"}
    icon="smile"
    onPress={() => openDialog(t("reactions-react"), <Picker audience={audience} />)}
  >
    <span>{t("reactions-react")}</span>
  </Pressable>
);

/** @param {Props} props */
function Picker({ audience }) {
  useChanges(settingChanges);
  /** @param {string} reaction */
  function send(reaction) {
    if (!socket.send({ type: "react", reaction, ...audience })) throw needsConnection("react");
  }
  return (
    <>
      <div class="reaction-choices">
        {REACTIONS.map((reaction) => (
          <MenuEntry onPress={() => send(reaction)}>
            <Face reaction={reaction} />
            {t(`reactions-say-${reaction}`)}
          </MenuEntry>
        ))}
      </div>
      <Toggle
        label={t("reactions-mute")}
        help={t("reactions-mute-help")}
        value={!settings.reactions}
        onChange={(muted) => changeSettings({ reactions: !muted })}
      />
    </>
  );
}
