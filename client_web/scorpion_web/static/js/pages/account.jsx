/** Signing up and in, and everything that a player may do with their name, password and data. */

import { botsPanel } from "../features/account/bots.jsx";
import { dataPanel, namePanel, passwordPanel, signOut } from "../features/account/details.jsx";
import { entrance, localPath } from "../features/account/entrance.jsx";
import { recoveryPanel, unsavedCode } from "../features/account/recovery.jsx";
import { redraw } from "../platform/app/router.jsx";
import { identityOf, me, refreshSession, sessionChanges } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { actions, button, link } from "../platform/old/controls.js";
import { h } from "../platform/old/dom.js";
import { dotted, ratingText } from "../platform/text/format.js";

/** @import { Visit } from "../platform/app/router.jsx" */

/** @param {Visit} visit */
export async function page({ query, signal }) {
  setTitle("Account");
  const { player, has_recovery_code, rating } = await refreshSession();
  // Whoever is gone is the router's concern.
  const shown = identityOf({ player });
  sessionChanges.listen((fresh) => fresh.player && identityOf(fresh) !== shown && redraw(), signal);
  if (!player) return h("div", "page slim", h("h1", {}, "Your account"), entrance(query));
  const code = unsavedCode(player, localPath(query.get("next") ?? "/account"));
  if (code) return h("div", "page slim", code);
  const isMember = player.kind === "member";
  if (isMember && query.has("recover"))
    return h("div", "page slim", h("h1", {}, "Your account"), entrance(query));
  const standing = isMember
    ? dotted("Member", rating && `Rated ${ratingText(rating)}`)
    : "Guest, known only to this browser";
  const heading = h(
    "div",
    "heading-row wraps",
    h("hgroup", {}, h("h1", {}, h("bdi", {}, player.name)), h("p", "muted", standing)),
    actions(
      link(`/player/${player.id}`, "Your profile"),
      me().moderator && link("/moderation", "Moderation"),
      isMember && button("Sign out", signOut),
    ),
  );
  const panels = isMember
    ? [namePanel(player), passwordPanel(player), recoveryPanel(player, has_recovery_code), botsPanel(player)]
    : [entrance(query), namePanel(player)];
  return h("div", "page slim", heading, panels, dataPanel(player));
}
