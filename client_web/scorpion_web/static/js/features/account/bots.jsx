/** A member's lasting bots, and their tokens. */

import { useState } from "preact/hooks";
import { get, post } from "../../platform/net/api.js";
import { isolated, rich, t } from "../../platform/text/text.js";
import { Actions, Button, Link } from "../../platform/ui/controls.jsx";
import { confirmFirst } from "../../platform/ui/dialog.jsx";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { Form, TextField } from "../../platform/ui/fields.jsx";
import { useLoad, useWhile } from "../../platform/ui/hooks.js";
import { Panel, PlayerLink } from "../../platform/ui/parts.jsx";
import { Loaded } from "../../platform/ui/states.jsx";
import { Secret } from "./secret.jsx";

/**
 * @import { Player } from "../../platform/net/protocol.js"
 * @typedef {"renew" | "revoke" | "delete"} Act
 * @typedef {{player?: Player, token?: string}} Issued The latest token, which is on show until the next change.
 */

/** @param {{owner: Player}} props */
export function BotsPanel({ owner }) {
  const load = useLoad(() => get("me/bots", {}, owner));
  const [issued, setIssued] = useState(/** @type {Issued | null} */ (null));
  /** @param {Issued} reply */
  function show(reply) {
    setIssued(reply);
    load.reload();
  }
  useWhile(() => {
    document.querySelector(".secret")?.scrollIntoView({ block: "center" });
    if (issued) ignoreSecondTap();
  }, [load.value]);
  const schema = (
    <a href="/api/schema.json" download="schema.json">
      {t("bots-schema")}
    </a>
  );
  return (
    <Panel title={t("bots-title")}>
      <p class="muted">{rich("bots-about", { schema })}</p>
      {/* An old list would hide a new bot's token, so a failure takes its place. */}
      <Loaded load={load.error ? { ...load, value: undefined } : load}>
        {({ bots, limit }) => [
          bots.map(({ player: { id } }, index) => (
            <Bot
              key={id}
              {...bots[index]}
              token={issued?.player?.id === id && issued.token}
              send={(act) => post(`me/bots/{id}/${act}`, undefined, owner, { path: { id } }).then(show)}
            />
          )),
          bots.length < limit ? (
            <Form
              key={bots.length}
              submit={t("bots-make")}
              look=""
              onSend={({ bot }) => post("me/bots", { name: bot }, owner).then(show)}
            >
              <TextField
                label={t("bots-name")}
                help={t("bots-name-help", { limit })}
                name="bot"
                autocomplete="off"
                dir="auto"
              />
            </Form>
          ) : (
            <p class="help">{t("bots-full", { limit })}</p>
          ),
        ]}
      </Loaded>
      <Link href="/leaderboards?board=bots">{t("bots-board")}</Link>
    </Panel>
  );
}

/** @param {import("../../platform/net/replies.js").LastingBot & {token?: string | false, send: (act: Act) => unknown}} props */
function Bot({ player, has_token, banned, token, send }) {
  /** @param {Act} act */
  function careful(act) {
    const question = {
      title: t(`bots-ask-${act}`, { name: player.name }),
      text: t(`bots-warn-${act}`),
      yes: t(`bots-do-${act}`),
    };
    return (
      <Button look="small" onPress={() => confirmFirst(question, () => send(act))}>
        {question.yes}
      </Button>
    );
  }
  return (
    <fieldset class="owned-bot stack" aria-label={isolated(player.name)}>
      <strong>
        <PlayerLink player={player} />{" "}
        {(banned || !has_token) && <span class="help">{t(banned ? "bots-banned" : "bots-no-token")}</span>}
      </strong>
      {token && <p class="help">{t("bots-token-once")}</p>}
      {token && <Secret label={t("bots-token")} copied={t("bots-token-copied")} text={token} />}
      <Actions>
        {!banned && has_token && [careful("renew"), careful("revoke")]}
        {!banned && !has_token && (
          <Button look="small" onPress={() => send("renew")}>
            {t("bots-new-token")}
          </Button>
        )}
        {careful("delete")}
      </Actions>
    </fieldset>
  );
}
