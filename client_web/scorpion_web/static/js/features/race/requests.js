import { needsConnection } from "../../platform/net/refusal.js";
import { socket } from "../../platform/net/socket.js";

/**
 * Sends a request that must not wait for the link to return, or else refuses it.
 * @param {"leave" | "resign" | "unseat" | "rematch" | "decline"} type @param {string} race
 */
export function sendNow(type, race) {
  if (!socket.send({ type, race })) throw needsConnection();
}
