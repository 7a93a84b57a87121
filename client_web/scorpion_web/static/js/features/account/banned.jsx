/** All that the site shows to a banned player, whatever its address. */

import { redraw } from "../../platform/app/router.jsx";
import { changeSession, me } from "../../platform/app/session.js";
import { setTitle } from "../../platform/app/title.js";
import { actions, button } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";
import { dataPanel } from "./details.jsx";
import { unsavedCode } from "./recovery.jsx";

/** @param {import("../../platform/net/protocol.js").Player} player */
export function bannedPage(player) {
  setTitle("Banned");
  const { ban, server } = me();
  const code = unsavedCode(player, "/account");
  if (code) return h("div", "page slim", code);
  const signOut = () => changeSession("logout").then(redraw);
  const notice = h(
    "div",
    "panel stack",
    h("h1", {}, "You are banned"),
    h("p", {}, "A moderator has banned ", h("bdi", {}, player.name), " from playing on this site."),
    ban?.why ? h("p", {}, "Their reason: ", h("bdi", {}, ban.why)) : null,
    h("p", "muted", "Your games and scores are kept, and come back if the ban is lifted."),
    server.contact && h("p", "muted", "To ask about it: ", h("bdi", "contact", server.contact)),
    player.kind === "member" && actions(button("Sign out", signOut)),
  );
  return h("div", "page slim", notice, dataPanel(player));
}
