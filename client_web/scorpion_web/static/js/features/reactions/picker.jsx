/** Sending a reaction. */

import { changeSettings, settings } from "../../platform/base/settings.js";
import { needsConnection } from "../../platform/net/refusal.js";
import { socket } from "../../platform/net/socket.js";
import { button, pressable } from "../../platform/old/controls.js";
import { closeDialogs, openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { toggle } from "../../platform/old/fields.js";
import { icon } from "../../platform/old/icons.js";
import { FACES } from "./faces.js";

/** @typedef {{race: string} | {party: string}} Audience */

/** @param {Audience} audience */
export const reactButton = (audience) => button([icon("smile"), "React"], () => openPicker(audience));

/** The same, for the table's toolbar. @param {Audience} audience */
export const reactTool = (audience) =>
  pressable("tool", () => openPicker(audience), icon("smile"), h("span", {}, "React"));

/** @param {Audience} audience */
function openPicker(audience) {
  const choices = Object.entries(FACES).map(([reaction, { emoji, words }]) => {
    const send = () => {
      closeDialogs();
      if (!socket.send({ type: "react", reaction, ...audience })) throw needsConnection("A reaction");
    };
    return button([h("span", { class: "emoji", "aria-hidden": "true" }, emoji), words], send);
  });
  openDialog(
    "React",
    h("div", "reaction-choices", choices),
    toggle("Mute reactions", "You see nobody else’s.", !settings.reactions, (muted) =>
      changeSettings({ reactions: !muted }),
    ),
  );
}
