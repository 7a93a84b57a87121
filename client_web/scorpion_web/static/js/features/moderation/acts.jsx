/** A moderator's acts, each as a dialog that asks why. */

import { redraw } from "../../platform/app/router.jsx";
import { me, recheckSession } from "../../platform/app/session.js";
import { post } from "../../platform/net/api.js";
import { button } from "../../platform/old/controls.js";
import { openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { form, textField } from "../../platform/old/fields.js";
import { isolated } from "../../platform/text/format.js";
import { toast } from "../../platform/ui/announce.js";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";

/**
 * @import { BodyOf, Posts, ReplyOf } from "../../platform/net/api.js"
 * @import { Player } from "../../platform/net/protocol.js"
 * @import { Child } from "../../platform/old/dom.js"
 */

/** @param {Player} player @param {string | null} race */
export function dismiss(player, race) {
  const text = `Nothing happens to ${isolated(player.name)}, and this leaves the queue.`;
  ask("moderation/dismiss", { player: player.id, race }, "Dismiss", text, "Dismissed.");
}

/** @param {Player} player @param {boolean} isBanned */
export const playerActs = (player, isBanned) => [
  button("Rename", () => rename(player), "small"),
  button(isBanned ? "Lift the ban" : "Ban", () => toggleBan(player, isBanned), "small"),
];

/** @param {Player} player */
function rename(player) {
  const text = `${isolated(player.name)} loses that name, and is told. Nobody can take it again.`;
  const attributes = { name: "name", required: false, autocomplete: "off" };
  const field = textField("New name", attributes, "Anyone can see it. Leave it empty for a made-up name.");
  /** @param {ReplyOf<Posts["moderation/rename"]>} reply */
  const done = (reply) => {
    const { name } = reply.player;
    return name === player.name ? "That is already their name." : `Renamed to ${isolated(name)}.`;
  };
  ask("moderation/rename", { player: player.id }, "Rename", text, done, field);
}

/** @param {Player} player @param {boolean} isBanned As things stand. */
export function toggleBan({ id, name }, isBanned) {
  const who = isolated(name);
  const text = isBanned
    ? `${who} can play again, and returns to the leaderboards.`
    : `${who} is told, can no longer play, and leaves the leaderboards and any race or party. The name stays.`;
  if (isBanned) ask("moderation/unban", { player: id }, "Lift the ban", text, "The ban is lifted.");
  else ask("moderation/ban", { player: id }, "Ban", text, "Banned.");
}

/** @param {string} race @param {string} name Whose game it is, and of what kind. @param {boolean} isVoided As things stand. */
export function toggleVoid(race, name, isVoided) {
  const what = "for leaderboards, statistics, streaks and ratings, for all its players.";
  const text = [
    h("strong", {}, name),
    h("br", {}),
    `This game ${isVoided ? "counts again" : "stops counting"} ${what}`,
  ];
  if (isVoided) ask("moderation/unvoid", { race }, "Count it again", text, "It counts again.");
  else ask("moderation/void", { race }, "Void", text, "Voided.");
}

/**
 * @template {Extract<keyof Posts, `moderation/${string}`>} Route
 * @param {Route} route @param {BodyOf<Posts[Route]> & object} subject @param {string} title
 * @param {Child} text @param {string | ((reply: ReplyOf<Posts[Route]>) => string)} done @param {Child} [field]
 */
function ask(route, subject, title, text, done, field) {
  const attributes = { name: "why", maxlength: 500, autocomplete: "off" };
  const why = textField("Why", attributes, "For the log. The player can read it too.");
  /** @param {Record<string, string>} values */
  async function send({ name, why }) {
    const body = { ...subject, name: name?.trim() || null, why };
    const reply = await post(route, body, me().player).catch((error) => {
      // The role may be gone.
      recheckSession();
      throw error;
    });
    ignoreSecondTap();
    // A moderator who has gone on to another page, such as a game, is not disturbed.
    if (location.href === address) redraw();
    toast(typeof done === "string" ? done : done(reply));
  }
  const address = location.href;
  openDialog(title, form(h("div", "stack", h("p", {}, text), field, why), title, send));
}
