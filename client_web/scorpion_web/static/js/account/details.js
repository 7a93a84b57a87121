/** Changing a name or a password, and taking or deleting one's data. */

import { navigate, redraw } from "../app/router.js";
import { changeSession } from "../app/session.js";
import { toast } from "../ui/announce.js";
import { actions, button, downloadLink } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/fields.js";
import { panel } from "../ui/parts.js";
import { currentPasswordField, nameField, newPasswordField } from "./fields.js";

/** @import { Player } from "../net/protocol.js" */

/** @param {string} path @param {string} done @returns {(values: object) => Promise<void>} */
const saving = (path, done) => async (values) => {
  await changeSession(path, values);
  redraw();
  toast(done);
};

/** @param {Player} player */
export const namePanel = ({ name }) =>
  panel(
    "Change your name",
    form(nameField("New name", name), "Change name", saving("me/name", "Your name is changed."), ""),
  );

/** @param {Player} player */
export function passwordPanel({ name }) {
  const fields = [
    // Tells a password manager whose password this is.
    h("input", { type: "text", autocomplete: "username", value: name, hidden: true }),
    currentPasswordField("Current password", "old"),
    newPasswordField("New password", "new"),
  ];
  const save = saving("me/password", "Your password is changed, and other devices are signed out.");
  return panel("Change your password", form(fields, "Change password", save, ""));
}

/** @param {Player} player */
export const dataPanel = (player) =>
  panel(
    "Your data",
    h("p", "muted", "The export holds your profile and the record of every game that you have finished."),
    actions(
      downloadLink("/api/me/export", "scorpion-export.json", "Export my data"),
      button("Delete my account", () => openDeletion(player), "danger"),
    ),
  );

/** @param {Player} player */
function openDeletion({ kind }) {
  /** @param {object} values */
  const erase = async (values) => {
    await changeSession("me/delete", values);
    navigate("/", { replace: true });
    toast("Your account is deleted.");
  };
  const warning = h(
    "p",
    {},
    "Your solo games, scores and rating go for good. Opponents keep their races, against “Deleted player”.",
  );
  const fields = [warning, kind === "member" && currentPasswordField("Password", "password")];
  openDialog("Delete your account?", form(fields, "Delete for good", erase, "danger"));
}
