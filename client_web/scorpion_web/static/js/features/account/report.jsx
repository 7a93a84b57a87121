/** Telling the moderators of a name or of cheating. */

import { ensurePlayer, me } from "../../platform/app/session.js";
import { post } from "../../platform/net/api.js";
import { Refusal } from "../../platform/net/refusal.js";
import { button } from "../../platform/old/controls.js";
import { closeDialogs, openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { choice, form } from "../../platform/old/fields.js";
import { toast } from "../../platform/ui/announce.js";

/**
 * @import { Player } from "../../platform/net/protocol.js"
 * @import { Look } from "../../platform/old/controls.js"
 */

/** Neither the visitor, nor one of the server's bots. @param {Player} player */
const isSomebodyElse = ({ id, house }) => id !== me().player?.id && !house;

/**
 * False if there is nobody to report.
 * @param {{player: Player | null, ghost?: boolean}[]} seats @param {string | null} race @param {Look} [look]
 */
export function reportButton(seats, race, look) {
  const players = seats.flatMap(({ player, ghost }) =>
    player && !ghost && isSomebodyElse(player) && (race || !player.deleted) ? [player] : [],
  );
  return players.length > 0 && button("Report", () => openReport(players, race), look);
}

/** @param {Player[]} players @param {string | null} race */
function openReport(players, race) {
  // Nothing is chosen beforehand, so that a stray tap accuses nobody.
  /** @type {"name" | "cheating" | ""} */
  let reason = "";
  /** @type {Record<string, string>} */
  const reasons = players.every(({ deleted }) => deleted) ? {} : { name: "Their name" };
  const options = players.map(({ id, name }) => h("option", { value: id }, name));
  const fields = [
    players.length > 1
      ? h(
          "label",
          "field",
          h("strong", {}, "Player"),
          h(
            "select",
            { name: "player", class: "button", required: true },
            h("option", { value: "" }, "Choose a player"),
            options,
          ),
        )
      : h("p", "row-title", h("bdi", {}, players[0].name)),
    choice("Reason", { ...reasons, cheating: "Cheating" }, reason, (value) => {
      reason = /** @type {typeof reason} */ (value);
    }),
    h("p", "help", "Only the moderators see who made a report."),
  ];
  /** @param {Record<string, string>} values */
  async function send({ player = players[0].id }) {
    if (!reason) throw new Refusal({ code: "bad_message", message: "Choose a reason." });
    await ensurePlayer();
    await post("reports", { player, reason, race: reason === "cheating" ? race : null }, me().player);
    closeDialogs();
    toast("Thank you. The moderators have your report.");
  }
  openDialog("Report a player", form(fields, "Send report", send));
}
