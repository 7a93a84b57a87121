/** Telling the moderators of a name or of cheating. */

import { useState } from "preact/hooks";
import { ensurePlayer, me } from "../../platform/app/session.js";
import { post } from "../../platform/net/api.js";
import { Refusal } from "../../platform/net/refusal.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { Button } from "../../platform/ui/controls.jsx";
import { closeDialogs, openDialog } from "../../platform/ui/dialog.jsx";
import { Choice, Form } from "../../platform/ui/fields.jsx";

/** @import { Player } from "../../platform/net/protocol.js" */

const HOUSE_BOT = /^(bot[1-5](x\d+)?|sparring)$/;

/** Neither the visitor, nor one of the server's bots. @param {Player} player */
const isSomebodyElse = ({ id }) => id !== me().player?.id && !HOUSE_BOT.test(id);

/** Nothing, if there is nobody to report. @param {{seats: {player: Player | null, ghost?: boolean}[], race: string | null, look?: string}} props */
export function ReportButton({ seats, race, look }) {
  const players = seats.flatMap(({ player, ghost }) =>
    player && !ghost && isSomebodyElse(player) && (race || !player.deleted) ? [player] : [],
  );
  const open = () => openDialog(t("report-title"), <Report players={players} race={race} />);
  return (
    players.length > 0 && (
      <Button look={look} onPress={open}>
        {t("report-open")}
      </Button>
    )
  );
}

/** @param {{players: Player[], race: string | null}} props */
function Report({ players, race }) {
  // Nothing is chosen beforehand, so that a stray tap accuses nobody.
  const [reason, setReason] = useState(/** @type {"name" | "cheating" | ""} */ (""));
  /** @param {Record<string, string>} values */
  async function send({ player = players[0].id }) {
    if (!reason) throw new Refusal({ code: "bad_message", message: t("report-choose-reason") });
    await ensurePlayer();
    await post("reports", { player, reason, race: reason === "cheating" ? race : null }, me().player);
    closeDialogs();
    toast(t("report-sent"));
  }
  return (
    <Form submit={t("report-send")} onSend={send}>
      {players.length > 1 ? (
        <label class="field">
          <strong>{t("report-player")}</strong>
          <select name="player" class="button" required>
            <option value="">{t("report-choose-player")}</option>
            {players.map(({ id, name }) => (
              <option value={id} translate={false}>
                {name}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <p class="row-title">
          <bdi>{players[0].name}</bdi>
        </p>
      )}
      <Choice
        legend={t("report-reason")}
        options={players.every(({ deleted }) => deleted) ? ["cheating"] : ["name", "cheating"]}
        label={(option) => t(`report-for-${option}`)}
        value={reason}
        onChange={setReason}
      />
      <p class="help">{t("report-private")}</p>
    </Form>
  );
}
