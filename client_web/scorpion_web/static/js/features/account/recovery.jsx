/** The code that stands in for a forgotten password. */

import { navigate, redraw } from "../../platform/app/router.jsx";
import { me, playerLosses } from "../../platform/app/session.js";
import { Memory } from "../../platform/base/memory.js";
import { post } from "../../platform/net/api.js";
import { button, downloadLink } from "../../platform/old/controls.js";
import { openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { form, textField } from "../../platform/old/fields.js";
import { panel } from "../../platform/old/parts.js";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { currentPasswordField, forgotLink, nameField, newPasswordField } from "./fields.jsx";
import { secret } from "./secret.jsx";

/** @import { Player } from "../../platform/net/protocol.js" */

/**
 * Kept until its owner goes on, since a phone may reload the tab while they are away saving it.
 * @type {Memory<{owner?: string, code: string, isReplacement: boolean}>}
 */
const held = new Memory("sessionStorage", "recovery", 1);
const forget = () => held.delete("code");
playerLosses.listen(forget);

/** The account page shows it before anything else. @param {string} code @param {boolean} isReplacement */
export function holdCode(code, isReplacement) {
  held.set("code", { owner: me().player?.id, code, isReplacement });
  ignoreSecondTap();
}

/** @param {Player} player @param {string} next Where to go afterwards. */
export function unsavedCode({ id, name }, next) {
  const unsaved = held.get("code");
  if (unsaved?.owner !== id) return null;
  const note = `Recovery code for ${name} at ${location.host}: ${unsaved.code}\n`;
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(note)}`;
  const done = () => {
    forget();
    navigate(next, { replace: true });
  };
  return h(
    "div",
    "panel stack",
    h("h1", {}, "Your recovery code"),
    unsaved.isReplacement && h("p", {}, h("strong", {}, "This one is new. Your old code no longer works.")),
    h(
      "p",
      {},
      "If you forget your password, this code lets you set a new one. It is shown only now, so keep it somewhere safe.",
    ),
    secret("Recovery code", unsaved.code, downloadLink(file, "scorpion-recovery-code.txt", "Download")),
    button("Continue", done, "primary"),
  );
}

/** @param {Player} player @param {boolean} hasCode */
export function recoveryPanel(player, hasCode) {
  /** @param {object} values */
  const make = async (values) => {
    const reply = await post("me/recovery", values, player);
    holdCode(reply.recovery_code, hasCode);
    redraw();
  };
  const label = hasCode ? "Make a new code" : "Make a code";
  const ask = () =>
    openDialog(label, form(currentPasswordField("Password", "password"), "Show my code", make), forgotLink());
  // The server knows that it made a code, but not that the reply arrived or was read.
  const state = hasCode
    ? "If you have not saved one, make a new one now. It replaces any earlier code."
    : "You have none yet.";
  return panel(
    "Recovery code",
    h("p", "muted", `It lets you in if you forget your password. ${state}`),
    button(label, ask, hasCode ? "" : "primary"),
  );
}

/** @param {string} name */
export const recoveryFields = (name) => [
  h("h2", {}, "Forgot password?"),
  h(
    "p",
    "muted",
    "Your recovery code sets a new one. Other devices are signed out, and any bots of yours will need new tokens.",
  ),
  withoutCode(),
  nameField("Name", name),
  textField("Recovery code", {
    name: "code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  }),
  newPasswordField("New password", "password"),
];

function withoutCode() {
  const { contact } = me().server;
  const ending = contact ? [": ", h("bdi", "contact", contact)] : ".";
  return h("p", "help", "No code? Whoever runs this site can reset your password", ending);
}
