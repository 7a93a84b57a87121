/** What the server says of other people, heard once for all the lobby's parts. */

import { Channel } from "../../platform/base/channel.js";
import { within } from "../../platform/base/lifetime.js";
import { getLobby } from "../../platform/net/api.js";
import { socket } from "../../platform/net/socket.js";

/** @import { Featured, Lobby } from "../../platform/net/replies.js" */

/** @param {AbortSignal} signal */
export function lobbyFeed(signal) {
  /** `lobby` is null when the server cannot say. @type {{changes: Channel, lobby?: Lobby | null, featured?: Featured | null}} */
  const feed = { changes: new Channel() };
  /** Whether the socket has spoken since the last request began. */
  let isTold = false;
  let following = within(signal);

  /** @param {Lobby | null} lobby */
  function show(lobby) {
    feed.lobby = lobby;
    // An edition leaves out a featured race that has not changed.
    feed.featured = lobby && (lobby.featured ?? feed.featured);
    feed.changes.emit();
  }
  /** For the first sight, and in place of a socket that is down. */
  async function ask() {
    isTold = false;
    const lobby = await getLobby(feed.lobby?.version ?? "").catch(() => null);
    if (!isTold) show(lobby);
  }
  function follow() {
    following.abort();
    following = within(signal);
    if (document.hidden) return;
    socket.follow("lobby", following.signal);
    ask();
  }

  socket.messages.listen((message) => {
    if (message.type !== "lobby") return;
    isTold = true;
    show(message.lobby);
  }, signal);
  socket.outages.listen((lost) => lost && !document.hidden && ask(), signal);
  document.addEventListener("visibilitychange", follow, { signal });
  follow();
  return feed;
}
