/** Showing reactions, each for a moment. They cover no card and take no tap. */

import { me } from "../../platform/app/session.js";
import { settings } from "../../platform/base/settings.js";
import { h } from "../../platform/old/dom.js";
import { FACES } from "./faces.js";

/**
 * @import { Player } from "../../platform/net/protocol.js"
 * @import { Connection } from "../race/feed.js"
 */

const SHOWN_MS = 3000;
const MOST_SHOWN = 4;

/**
 * @param {Connection} connection @param {string} id The race's or party's.
 * @param {() => (Player | null)[]} players Who may react there. @param {AbortSignal} signal
 */
export function showReactions(connection, id, players, signal) {
  if (signal.aborted) return;
  const bubbles = h("div", { class: "reactions", role: "status" });
  document.body.append(bubbles);
  signal.addEventListener("abort", () => bubbles.remove());
  connection.messages.listen((message) => {
    if (message.type !== "reacted" || (message.party ?? message.race) !== id) return;
    const player = players().find((it) => it?.id === message.player);
    const face = FACES[message.reaction];
    if (!player || !face || !(settings.reactions || player.id === me().player?.id)) return;
    const emoji = h("span", { class: "emoji", "aria-hidden": "true" }, face.emoji);
    const bubble = h("p", "reaction", emoji, h("bdi", {}, player.name), " ", h("strong", {}, face.words));
    bubbles.append(bubble);
    if (bubbles.childElementCount > MOST_SHOWN) bubbles.firstElementChild?.remove();
    setTimeout(() => bubble.remove(), SHOWN_MS);
  }, signal);
}
