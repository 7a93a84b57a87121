/** Who the visitor is. Nobody, until they first do something that needs a player. */

import { getMe, post } from "../net/api.js";
import { socket } from "../net/socket.js";
import { Channel } from "./channel.js";

/** @import { Me } from "../net/replies.js" */

/** @type {Channel<Me>} */
export const sessionChanges = new Channel();

/** @type {Me | null} */
let known = null;
/** @type {Promise<Me> | null} */
let becomingGuest = null;

/** The server's last word on the visitor. The router waits for the first before it draws a page. */
export function me() {
  if (!known) throw new Error("The session has not been loaded.");
  return known;
}

export const loadSession = async () => known ?? refreshSession();

export async function refreshSession() {
  const earlier = known;
  const fresh = await getMe();
  known = fresh;
  if (earlier && identityOf(earlier) !== identityOf(fresh)) socket.reopen();
  sessionChanges.emit(fresh);
  return fresh;
}

/** @param {Pick<Me, "player">} visitor */
const identityOf = ({ player }) => player && `${player.id} ${player.kind} ${player.name}`;

/** Makes a call that changes the visitor's name or credentials. @param {string} path @param {object} [body] */
export async function changeSession(path, body) {
  await post(path, body);
  socket.reopen();
  return refreshSession();
}

export async function ensurePlayer() {
  if (me().player) return;
  becomingGuest ??= becomeGuest().finally(() => {
    becomingGuest = null;
  });
  await becomingGuest;
}

async function becomeGuest() {
  // Another tab may have got a cookie meanwhile, which a second guest would overwrite.
  const fresh = await refreshSession();
  return fresh.player ? fresh : changeSession("session");
}

// A greeting for somebody else means that another tab signed in or out, or that the token has expired.
socket.messages.listen((message) => {
  if (message.type !== "welcome" || !known || identityOf(message) === identityOf(known)) return;
  refreshSession().catch(() => socket.reopen());
});

/** An address on this server that can be given to others. @param {string} path */
export const publicLink = (path) => (me().server.public_url ?? location.origin).replace(/\/$/, "") + path;

/** The account page, which then leads back here. */
export const signInAddress = () =>
  `/account?${new URLSearchParams({ next: location.pathname + location.search })}`;
