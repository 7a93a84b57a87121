/** Opening a contest, and going to its page. */

import { navigate } from "../../platform/app/router.jsx";
import { ensurePlayer, me } from "../../platform/app/session.js";
import { post } from "../../platform/net/api.js";
import { newRef } from "../../platform/net/ask.js";

/** @param {import("../../platform/net/replies.js").NewContest} [wish] With no `to`, its page gives a link to share. */
export async function playLater(wish) {
  const page = location.href;
  await ensurePlayer();
  const { contest } = await post("contests", { ...wish, ref: newRef() }, me().player);
  if (location.href === page) navigate(`/contest/${contest}`);
}
