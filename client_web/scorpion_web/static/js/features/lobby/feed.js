/** What the server says of other people, heard once for all the lobby's parts. */

import { sessionChanges } from "../../platform/app/session.js";
import { Channel } from "../../platform/base/channel.js";
import { within } from "../../platform/base/lifetime.js";
import { getLobby } from "../../platform/net/api.js";
import { socket } from "../../platform/net/socket.js";

/** @import { Lobby } from "../../platform/net/replies.js" */

/** Emits the lobby whenever it changes, or null when the server cannot say. @param {AbortSignal} signal */
export function lobbyFeed(signal) {
  /** @type {Channel<Lobby | null>} */
  const editions = new Channel();
  /** @type {Lobby | null} */
  let latest = null;
  /** Whether the socket has spoken since the last request began. */
  let isTold = false;
  let following = within(signal);

  /** @param {Lobby | null} lobby */
  function show(lobby) {
    latest = lobby;
    editions.emit(lobby);
  }
  /** For the first sight, and in place of a socket that is down. */
  async function ask() {
    isTold = false;
    const lobby = await getLobby(latest?.version ?? "").catch(() => null);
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
  // The lists leave out what is the visitor's own.
  sessionChanges.listen(() => latest && editions.emit({ ...latest, featured: undefined }), signal);
  document.addEventListener("visibilitychange", follow, { signal });
  follow();
  return editions;
}
