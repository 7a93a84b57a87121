/** The one thing that a party asks of a guest. */

import { changeSession, ensurePlayer, me, refreshSession } from "../app/session.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, textField } from "../ui/fields.js";
import { playerName } from "../ui/parts.js";

/** A member's name also signs them in, so it is not changed in passing. */
export function partyNameField() {
  const { player } = me();
  if (player?.kind === "member") return h("p", {}, "You join as ", h("strong", {}, playerName(player)), ".");
  const field = textField("Your name", {
    name: "name",
    value: player?.name,
    required: false,
    autocomplete: "nickname",
    enterkeyhint: "go",
    spellcheck: "false",
    dir: "auto",
  });
  field.addEventListener("focusin", () => field.querySelector("input")?.select());
  return field;
}

/** Makes the visitor a player, under this name unless it is blank. @param {string} [typed] */
export async function takeName(typed) {
  const name = typed?.trim();
  if (!name) return ensurePlayer();
  // Another tab may have got a cookie meanwhile, which a second guest would overwrite.
  const player = me().player ?? (await refreshSession()).player;
  if (player?.name !== name) await changeSession(player ? "me/name" : "session", { name });
}

export function openRename() {
  const save = async (/** @type {Record<string, string>} */ { name }) => {
    await takeName(name);
    dialog.close();
  };
  const dialog = openDialog("Change your name", form(partyNameField(), "Change name", save));
  dialog.querySelector("input")?.focus();
}
