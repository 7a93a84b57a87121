/** The moderators' page. Nobody else's browser fetches its code. */

import { redraw } from "../platform/app/router.jsx";
import { refreshSession, sessionChanges, signInAddress } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { link } from "../platform/old/controls.js";
import { message } from "../platform/old/states.js";

/** @param {import("../platform/app/router.jsx").Visit} visit */
export async function page(visit) {
  setTitle("Moderation");
  const { player, moderator } = await refreshSession();
  sessionChanges.listen((fresh) => fresh.moderator !== moderator && redraw(), visit.signal);
  if (moderator) return (await import("../chunks/moderation.chunk.js")).page(visit);
  const step = player?.kind === "member" ? link("/", "Lobby") : link(signInAddress(), "Sign in", "primary");
  return message("For moderators only", "Whoever runs this site appoints them.", step);
}
