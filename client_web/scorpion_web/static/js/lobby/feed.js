/** What the server says of other people, asked for once for all the lobby's parts. */

import { poll } from "../app/attention.js";
import { Channel } from "../app/channel.js";
import { getLobby } from "../net/api.js";

/** @import { Lobby } from "../net/replies.js" */

const PACE = { ms: 3000, idleMs: 15_000 };

/** Emits each reply, or null when there is none. @param {AbortSignal} signal */
export function lobbyFeed(signal) {
  /** @type {Channel<Lobby | null>} */
  const replies = new Channel();
  let version = "";
  let asking = false;
  async function refresh() {
    if (asking) return;
    asking = true;
    const reply = await getLobby(version).catch(() => null);
    asking = false;
    version = reply?.version ?? "";
    replies.emit(reply);
  }
  refresh();
  poll(PACE, refresh, signal);
  return replies;
}
