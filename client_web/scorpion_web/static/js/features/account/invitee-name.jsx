/** Whoever arrives by an invite, to a race or a party, is asked for a name: once, and they may leave it blank. */

import { changeSession, ensurePlayer, me, refreshSession } from "../../platform/app/session.js";
import { Memory } from "../../platform/base/memory.js";
import { openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { form, textField } from "../../platform/old/fields.js";
import { playerName } from "../../platform/old/parts.js";
import { NAME_NOTICE } from "../../platform/text/privacy.js";

/** The guests who have been asked, by id. A guest is known only to this browser. @type {Memory<true>} */
const asked = new Memory("localStorage", "asked-name", 5);

/** @param {string} [help] */
function nameField(help = "") {
  const attributes = {
    name: "name",
    value: me().player?.name,
    required: false,
    autocomplete: "nickname",
    enterkeyhint: "go",
    spellcheck: "false",
    dir: "auto",
  };
  const field = textField("Your name", attributes, `${help} ${NAME_NOTICE}`.trim());
  field.addEventListener("focusin", () => field.querySelector("input")?.select());
  return field;
}

/** A field for a form or, if there is nothing to ask, the name. A member's also signs them in, so it is not changed in passing. */
export function nameQuestion() {
  const { player } = me();
  if (!player) return nameField("Optional. Leave it blank, and one is made up for you.");
  if (player.kind === "guest" && !asked.get(player.id)) return nameField("Keep it, or type another.");
  return h("p", {}, "You join as ", h("strong", {}, playerName(player)), ".");
}

/**
 * Makes the visitor a player, under this name unless it is blank, and joins. If that fails, the question stands.
 * @param {string | undefined} typed @param {() => unknown} join
 */
export async function joinAs(typed, join) {
  await takeName(typed);
  await join();
  const { player } = me();
  if (player?.kind === "guest") asked.set(player.id, true);
}

/** @param {string} [typed] */
async function takeName(typed) {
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
  const dialog = openDialog("Change your name", form(nameField(), "Change name", save));
  dialog.querySelector("input")?.focus();
}
