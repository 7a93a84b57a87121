/** Opening a party or joining one, and going to its page. */

import { navigate } from "../../platform/app/router.jsx";
import { ensurePlayer } from "../../platform/app/session.js";
import { ask, newRef } from "../../platform/net/ask.js";
import { Refusal } from "../../platform/net/refusal.js";
import { socket } from "../../platform/net/socket.js";
import { toast } from "../../platform/ui/announce.js";

/**
 * @import { Party } from "../../platform/net/party-protocol.js"
 * @import { ServerMessage } from "../../platform/net/protocol.js"
 */

const SHUT_DOOR = ["not_allowed", "party_full"];

/** @param {object} choices The fields of `host`. @param {AbortSignal} signal */
export async function hostParty(choices, signal, replace = false) {
  await ensurePlayer();
  const ref = newRef();
  const answers = (/** @type {ServerMessage} */ message) => "ref" in message && message.ref === ref;
  const send = () => socket.send({ type: "host", ...choices, ref });
  const { party } = /** @type {Party} */ (await ask(send, answers, signal));
  navigate(`/party/${party}`, { replace });
}

/**
 * One who finds the party locked or full watches it, and keeps the code for when that changes.
 * Back from the party leads to where the visitor came from, not to the form.
 * @param {string} code @param {AbortSignal} signal
 */
export async function joinByCode(code, signal) {
  /** @param {ServerMessage} message */
  const answers = (message) =>
    message.type === "error" ? !message.race : message.type === "party" && message.code === code;
  try {
    const { party } = /** @type {Party} */ (
      await ask(() => socket.send({ type: "enter", code }), answers, signal)
    );
    navigate(`/party/${party}`, { replace: true });
  } catch (error) {
    if (!(error instanceof Refusal && error.party && SHUT_DOOR.includes(error.code))) throw error;
    navigate(`/party/${error.party}`, { replace: true, state: { code } });
    toast(error.message);
  }
}

/** @param {string} party A listed one, or a club's. @param {AbortSignal} signal */
export function joinListed(party, signal) {
  /** @param {ServerMessage} message */
  const answers = (message) =>
    message.type === "error"
      ? !message.race
      : message.type === "party" && message.party === party && message.code !== null;
  return ask(() => socket.send({ type: "enter", party, join: true }), answers, signal);
}
