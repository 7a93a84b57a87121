/** Opening a party or joining one, and going to its page. */

import { navigate } from "../app/router.js";
import { ensurePlayer } from "../app/session.js";
import { ask, newRef } from "../net/ask.js";
import { socket } from "../net/socket.js";
import { partyPath } from "./state.js";

/**
 * @import { Party } from "../net/party-protocol.js"
 * @import { ServerMessage } from "../net/protocol.js"
 */

/** @param {object} choices The fields of `host`. @param {AbortSignal} signal */
export async function hostParty(choices, signal, replace = false) {
  await ensurePlayer();
  const ref = newRef();
  const answers = (/** @type {ServerMessage} */ message) => "ref" in message && message.ref === ref;
  const send = () => socket.send({ type: "host", ...choices, ref });
  const { party } = /** @type {Party} */ (await ask(send, answers, signal));
  navigate(partyPath(party), { replace });
}

/** A code as the server writes it. @param {string} typed */
export const plainCode = (typed) => typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();

/** Back from the party leads to where the visitor came from, not to the form. @param {string} code @param {AbortSignal} signal */
export async function joinByCode(code, signal) {
  /** @param {ServerMessage} message */
  const answers = (message) =>
    message.type === "error" ? !message.race : message.type === "party" && message.code === code;
  const { party } = /** @type {Party} */ (
    await ask(() => socket.send({ type: "enter", code }), answers, signal)
  );
  navigate(partyPath(party), { replace: true });
}

/** @param {string} party A listed one. @param {AbortSignal} signal */
export function joinListed(party, signal) {
  /** @param {ServerMessage} message */
  const answers = (message) =>
    message.type === "error"
      ? !message.race
      : message.type === "party" && message.party === party && message.code !== null;
  return ask(() => socket.send({ type: "enter", party, join: true }), answers, signal);
}
