/** The code that stands in for a forgotten password. */

import { navigate, redraw } from "../../platform/app/router.jsx";
import { me, playerLosses } from "../../platform/app/session.js";
import { Memory } from "../../platform/base/memory.js";
import { post } from "../../platform/net/api.js";
import { rich, t } from "../../platform/text/text.js";
import { Button, Link } from "../../platform/ui/controls.jsx";
import { openDialog } from "../../platform/ui/dialog.jsx";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { Form, TextField } from "../../platform/ui/fields.jsx";
import { Panel } from "../../platform/ui/parts.jsx";
import { ForgotLink, NameField, NewPasswordField, PasswordField } from "./fields.jsx";
import { Secret } from "./secret.jsx";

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
export function unsavedCodePage({ id, name }, next) {
  const unsaved = held.get("code");
  if (unsaved?.owner !== id) return null;
  const note = t("recovery-file", { player: name, host: location.host, code: unsaved.code });
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(`${note}\n`)}`;
  function done() {
    forget();
    navigate(next, { replace: true });
  }
  return (
    <div class="page slim">
      <div class="panel stack">
        <h1>{t("recovery-yours")}</h1>
        {unsaved.isReplacement && <strong>{t("recovery-replaced")}</strong>}
        <p>{t("recovery-keep-safe")}</p>
        <Secret label={t("recovery-code")} copied={t("recovery-copied")} text={unsaved.code}>
          <Link href={file} download="scorpion-recovery-code.txt" icon="download">
            {t("recovery-download")}
          </Link>
        </Secret>
        <Button look="primary" onPress={done}>
          {t("recovery-continue")}
        </Button>
      </div>
    </div>
  );
}

/** The server knows that it made a code, but not that the reply arrived or was read. @param {{player: Player, hasCode: boolean}} props */
export function RecoveryPanel({ player, hasCode }) {
  /** @param {object} values */
  async function make(values) {
    holdCode((await post("me/recovery", values, player)).recovery_code, hasCode);
    redraw();
  }
  const label = t(hasCode ? "recovery-make-new" : "recovery-make");
  const form = (
    <Form submit={t("recovery-show")} onSend={make}>
      <PasswordField />
    </Form>
  );
  return (
    <Panel title={t("recovery-code")}>
      <p class="muted">{t(hasCode ? "recovery-about" : "recovery-about-none")}</p>
      <Button look={!hasCode && "primary"} onPress={() => openDialog(label, [form, <ForgotLink />])}>
        {label}
      </Button>
    </Panel>
  );
}

/** @param {{name: string}} props */
export const RecoveryFields = ({ name }) => (
  <>
    <h2>{t("account-forgot")}</h2>
    <p class="muted">{t("recovery-use")}</p>
    <p class="help">
      {me().server.contact
        ? rich("recovery-no-code-contact", { contact: <Contact /> })
        : t("recovery-no-code")}
    </p>
    <NameField defaultValue={name} />
    <TextField
      label={t("recovery-code")}
      name="code"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      dir="ltr"
    />
    <NewPasswordField label={t("account-new-password")} />
  </>
);

/** How to reach whoever runs this site. */
export const Contact = () => <bdi class="contact">{me().server.contact}</bdi>;
