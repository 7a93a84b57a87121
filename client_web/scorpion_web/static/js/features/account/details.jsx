/** Changing a name or a password, and taking or deleting one's data. */

import { navigate, redraw } from "../../platform/app/router.jsx";
import { changeSession, me, recheckSession } from "../../platform/app/session.js";
import { getExport } from "../../platform/net/api.js";
import { actions, button } from "../../platform/old/controls.js";
import { confirmFirst, openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { form } from "../../platform/old/fields.js";
import { icon } from "../../platform/old/icons.js";
import { panel } from "../../platform/old/parts.js";
import { count, isolated } from "../../platform/text/format.js";
import { ADDRESS_NOTICE } from "../../platform/text/privacy.js";
import { toast } from "../../platform/ui/announce.js";
import { gamesOf, leavingOfflineGames, openOffline, unsentOffline } from "../offline/games.js";
import { currentPasswordField, forgotLink, newNameField, newPasswordField } from "./fields.jsx";

/** @import { Player } from "../../platform/net/protocol.js" */

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** @param {Player} player */
export function namePanel({ name, kind }) {
  const isMember = kind === "member";
  /** @param {Record<string, string>} values */
  async function rename(values) {
    const { player } = await changeSession("me/name", { name: values.name });
    if (!player || player.name === name) return toast("That is already your name.");
    const signIn = isMember ? " Sign in with it from now on." : "";
    toast(`Your name is now ${isolated(player.name)}.${signIn}`);
  }
  const warning = isMember && h("p", "muted", "This also changes the name that you sign in with.");
  return panel(
    "Change your name",
    form([warning, newNameField("New name", name)], "Change name", rename, ""),
  );
}

/** @param {Player} player */
export function passwordPanel({ name }) {
  const fields = [
    // Tells a password manager whose password this is.
    h("input", { type: "text", autocomplete: "username", value: name, hidden: true }),
    currentPasswordField("Current password", "old"),
    newPasswordField("New password", "new"),
  ];
  /** @param {Record<string, string>} values */
  const save = async (values) => {
    await changeSession("me/password", { old: values.old, new: values.new }, { name, password: values.new });
    redraw();
    toast("Your password is changed, and other devices are signed out.");
  };
  return panel("Change your password", form(fields, "Change password", save, ""), forgotLink());
}

/** @param {Player} player */
export const dataPanel = (player) =>
  panel(
    "Your data",
    h(
      "p",
      "muted",
      "The export holds your profile, your games and your bots’, your parties, and what moderation keeps on you.",
    ),
    h("p", "muted", ADDRESS_NOTICE),
    actions(
      button([icon("download"), "Export my data"], () => saveExport(player)),
      button("Delete my account", () => openDeletion(player), "danger"),
    ),
  );

/** Offline games are kept for the member's return, which on a borrowed device may never come. */
export function signOut() {
  const leave = () => changeSession("logout").then(redraw);
  const kept = [openOffline, unsentOffline].flatMap((games) => gamesOf(games, me().player));
  const own = kept.filter((game) => game.player !== null);
  if (!own.length) return leave();
  const text = `This browser has ${count(own.length, "offline game")} that your history lacks. Nothing is sent until you sign in here again.`;
  return confirmFirst({ title: "Sign out?", text, yes: "Sign out" }, leave);
}

/** A plain link would fail in silence. @param {Player} player */
async function saveExport(player) {
  const file = await getExport(player).catch((error) => {
    recheckSession();
    throw error;
  });
  const href = URL.createObjectURL(file);
  h("a", { href, download: "scorpion-export.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

/** @param {Player} player */
function openDeletion({ id, kind, banned }) {
  /** @param {object} values */
  const erase = async (values) => {
    await leavingOfflineGames(id, () => changeSession("me/delete", values));
    navigate("/", { replace: true });
    toast("Your account is deleted.");
  };
  const warning = h(
    "p",
    {},
    "Your solo games, scores, rating and bots go for good. Opponents keep their races, against “Deleted player”.",
  );
  const fields = [warning, kind === "member" && currentPasswordField("Password", "password")];
  openDialog(
    "Delete your account?",
    form(fields, "Delete for good", erase, "danger"),
    kind === "member" && !banned && forgotLink(),
  );
}
