/** A moderator's acts, each as a dialog that asks why. */

import { redraw } from "../app/router.js";
import { me, recheckSession } from "../app/session.js";
import { post } from "../net/api.js";
import { isolated } from "../text/format.js";
import { toast } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { ignoreSecondTap } from "../ui/double-tap.js";
import { form, textField } from "../ui/fields.js";

/**
 * @import { Player } from "../net/protocol.js"
 * @import { Child } from "../ui/dom.js"
 */

/** @param {Player} player @param {string | null} race */
export function dismiss(player, race) {
  const text = `Nothing happens to ${isolated(player.name)}, and this leaves the queue.`;
  ask("dismiss", { player: player.id, race }, "Dismiss", text, "Dismissed.");
}

/** @param {Player} player @param {boolean} isBanned */
export const playerActs = (player, isBanned) => [
  button("Rename", () => rename(player), "small"),
  button(isBanned ? "Lift the ban" : "Ban", () => toggleBan(player, isBanned), "small"),
];

/** @param {Player} player */
function rename(player) {
  const text = `${isolated(player.name)} loses that name, and cannot take it again.`;
  const attributes = { name: "name", required: false, autocomplete: "off" };
  const field = textField("New name", attributes, "Anyone can see it. Leave it empty for a made-up name.");
  ask("rename", { player: player.id }, "Rename", text, "Renamed.", field);
}

/** @param {Player} player @param {boolean} isBanned As things stand. */
export function toggleBan({ id, name, kind }, isBanned) {
  const who = isolated(name);
  const noReturn = kind === "guest" ? " A guest has no password with which to come back." : "";
  const text = isBanned
    ? `${who} returns to the leaderboards.${noReturn}`
    : `${who} is signed out, and leaves the leaderboards. The name stays.${noReturn}`;
  if (isBanned) ask("unban", { player: id }, "Lift the ban", text, "The ban is lifted.");
  else ask("ban", { player: id }, "Ban", text, "Banned.");
}

/** @param {string} race @param {boolean} isVoided As things stand. */
export function toggleVoid(race, isVoided) {
  const what = "for leaderboards, statistics, streaks and ratings, for all its players.";
  if (isVoided)
    ask("unvoid", { race }, "Count it again", `The game counts again ${what}`, "It counts again.");
  else ask("void", { race }, "Void", `The game stops counting ${what}`, "Voided.");
}

/**
 * @param {string} act @param {object} subject @param {string} title
 * @param {string} text @param {string} done @param {Child} [field]
 */
function ask(act, subject, title, text, done, field) {
  const attributes = { name: "why", maxlength: 500, autocomplete: "off" };
  const why = textField("Why", attributes, "For the log. It is also part of the player’s export.");
  /** @param {Record<string, string>} values */
  async function send({ name, why }) {
    try {
      await post(`moderation/${act}`, { ...subject, name: name?.trim() || null, why }, me().player);
    } catch (error) {
      // The role may be gone.
      recheckSession();
      throw error;
    }
    ignoreSecondTap();
    // A moderator who has gone on to another page, such as a game, is not disturbed.
    if (location.href === address) redraw();
    toast(done);
  }
  const address = location.href;
  openDialog(title, form(h("div", "stack", h("p", {}, text), field, why), title, send));
}
