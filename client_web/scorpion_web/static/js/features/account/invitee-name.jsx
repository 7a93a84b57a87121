/** Whoever arrives by an invite, to a race or a party, is asked for a name: once, and they may leave it blank. */

import { changeSession, ensurePlayer, me, refreshSession } from "../../platform/app/session.js";
import { Memory } from "../../platform/base/memory.js";
import { sentences } from "../../platform/text/format.js";
import { rich, t } from "../../platform/text/text.js";
import { closeDialogs, openDialog } from "../../platform/ui/dialog.jsx";
import { Form } from "../../platform/ui/fields.jsx";
import { PlayerName } from "../../platform/ui/parts.jsx";
import { NameField } from "./fields.jsx";

/** The guests who have been asked, by id. A guest is known only to this browser. @type {Memory<true>} */
const asked = new Memory("localStorage", "asked-name", 5);

/** @param {{help?: string}} props */
const Nickname = ({ help }) => (
  <NameField
    label={t("invitee-name")}
    help={sentences(help, t("privacy-name"))}
    defaultValue={me().player?.name}
    required={false}
    autocomplete="nickname"
    autocapitalize="words"
    enterKeyHint="go"
    onFocus={(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()}
  />
);

/** A field for a form or, if there is nothing to ask, the name. A member's also signs them in, so it is not changed in passing. */
export function NameQuestion() {
  const { player } = me();
  if (!player) return <Nickname help={t("invitee-optional")} />;
  if (player.kind === "guest" && !asked.get(player.id)) return <Nickname help={t("invitee-keep")} />;
  const name = (
    <strong>
      <PlayerName player={player} />
    </strong>
  );
  return <p>{rich("invitee-joins-as", { player: name })}</p>;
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
  const form = (
    <Form submit={t("account-rename")} onSend={({ name }) => takeName(name).then(closeDialogs)}>
      <Nickname />
    </Form>
  );
  openDialog(t("account-rename-title"), form).querySelector("input")?.focus();
}
