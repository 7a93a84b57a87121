/** Changing a name or a password, and taking or deleting one's data. */

import { navigate, redraw } from "../../platform/app/router.jsx";
import { changeSession, me, recheckSession } from "../../platform/app/session.js";
import { getExport } from "../../platform/net/api.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { Actions, Button } from "../../platform/ui/controls.jsx";
import { confirmFirst, openDialog } from "../../platform/ui/dialog.jsx";
import { h } from "../../platform/ui/dom.js";
import { Form } from "../../platform/ui/fields.jsx";
import { Panel } from "../../platform/ui/parts.jsx";
import { keptGames, leavingOfflineGames } from "../offline/games.js";
import { ForgotLink, NameField, NewPasswordField, PasswordField } from "./fields.jsx";

/** @import { Player } from "../../platform/net/protocol.js" */

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** @param {{player: Player}} props */
export function NamePanel({ player: { name, kind } }) {
  /** @param {Record<string, string>} values */
  async function rename(values) {
    const { player } = await changeSession("me/name", { name: values.name });
    const isSame = !player || player.name === name;
    toast(isSame ? t("account-same-name") : t("account-renamed", { name: player.name, kind }));
  }
  return (
    <Panel title={t("account-rename-title")}>
      <Form submit={t("account-rename")} look="" onSend={rename}>
        {kind === "member" && <p class="muted">{t("account-rename-warning")}</p>}
        <NameField label={t("account-new-name")} defaultValue={name} help={t("privacy-name")} />
      </Form>
    </Panel>
  );
}

/** @param {{player: Player}} props */
export function PasswordPanel({ player: { name } }) {
  /** @param {Record<string, string>} values */
  async function save(values) {
    await changeSession("me/password", { old: values.old, new: values.new }, { name, password: values.new });
    redraw();
    toast(t("account-password-changed"));
  }
  return (
    <Panel title={t("account-change-password-title")}>
      <Form submit={t("account-change-password")} look="" onSend={save}>
        {/* Tells a password manager whose password this is. */}
        <input type="text" autocomplete="username" defaultValue={name} hidden />
        <PasswordField label={t("account-current-password")} name="old" />
        <NewPasswordField label={t("account-new-password")} name="new" />
      </Form>
      <ForgotLink />
    </Panel>
  );
}

/** @param {{player: Player}} props */
export const DataPanel = ({ player }) => (
  <Panel title={t("account-data")}>
    <p class="muted">{t("account-export-about")}</p>
    <p class="muted">
      {t("privacy-address")} <a href="/privacy">{t("privacy-title")}</a>
    </p>
    <Actions>
      <Button icon="download" onPress={() => saveExport(player)}>
        {t("account-export")}
      </Button>
      <Button look="danger" onPress={() => openDeletion(player)}>
        {t("account-delete")}
      </Button>
    </Actions>
  </Panel>
);

/** Offline games are kept for the member's return, which on a borrowed device may never come. */
export function signOut() {
  const leave = () => changeSession("logout").then(redraw);
  const count = keptGames(me().player).filter((game) => game.player !== null).length;
  if (!count) return leave();
  const text = t("account-sign-out-warning", { count });
  return confirmFirst({ title: t("account-sign-out-title"), text, yes: t("account-sign-out") }, leave);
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
  async function erase(values) {
    await leavingOfflineGames(id, () => changeSession("me/delete", values));
    navigate("/", { replace: true });
    toast(t("account-deleted"));
  }
  openDialog(t("account-delete-title"), [
    <Form submit={t("account-delete-confirm")} look="danger" onSend={erase}>
      <p>{t("account-delete-warning")}</p>
      {kind === "member" && <PasswordField />}
    </Form>,
    kind === "member" && !banned && <ForgotLink />,
  ]);
}
