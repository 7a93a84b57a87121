/** Blocking a player from their profile, and the list in which a block can be undone. */

import { me } from "../../platform/app/session.js";
import { get, post } from "../../platform/net/api.js";
import { t } from "../../platform/text/text.js";
import { Button } from "../../platform/ui/controls.jsx";
import { confirmFirst } from "../../platform/ui/dialog.jsx";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { LinkRow, Panel, PlayerName } from "../../platform/ui/parts.jsx";
import { useRivalry } from "./loading.js";

/** @param {{player: import("../../platform/net/protocol.js").Player, blocked: boolean, onChange: () => void}} props */
export function BlockButton({ player: { id, name }, blocked, onChange }) {
  async function change() {
    await post("me/blocks", { player: id, blocked: !blocked }, me().player);
    ignoreSecondTap();
    onChange();
  }
  const yes = t(blocked ? "blocks-unblock" : "blocks-block");
  const question = { title: t("blocks-ask", { name }), text: t("blocks-about"), yes };
  return (
    <Button look="small" onPress={blocked ? change : () => confirmFirst(question, change)}>
      {yes}
    </Button>
  );
}

export function BlocksPanel() {
  const { value, reload } = useRivalry((own) => get("me/blocks", {}, own));
  if (!value?.players.length) return null;
  return (
    <Panel title={t("blocks-title")}>
      <p class="muted">{t("blocks-about")}</p>
      <ul class="rows">
        {value.players.map((player) => (
          <LinkRow
            key={player.id}
            href={`/player/${player.id}`}
            title={<PlayerName player={player} />}
            detail={null}
          >
            <BlockButton player={player} blocked onChange={reload} />
          </LinkRow>
        ))}
      </ul>
    </Panel>
  );
}
