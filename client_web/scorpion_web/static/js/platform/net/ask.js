/** Requests over the socket whose answer somebody waits for. */

import { after, within } from "../base/lifetime.js";
import { t } from "../text/text.js";
import { whileBusy } from "./busy.js";
import { needsConnection, Refusal, unavailable } from "./refusal.js";
import { socket } from "./socket.js";

/**
 * @import { Party } from "./party-protocol.js"
 * @import { Race, ServerMessage } from "./protocol.js"
 */

const RETRY_MS = 1500;
export const PATIENCE_MS = 30_000;

/** With a `ref`, asking again after trouble gives the same game or party and not a second one. */
export const newRef = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Sends a request that is safe to repeat, until it is answered. One that cannot even be sent is refused at once.
 * @param {() => unknown} send @param {(message: ServerMessage) => boolean} answers @param {AbortSignal} signal
 */
export const ask = (send, answers, signal) => whileBusy(() => askOnce(send, answers, signal), signal);

/** @param {() => unknown} send @param {(message: ServerMessage) => boolean} answers @param {AbortSignal} signal */
function askOnce(send, answers, signal) {
  const asking = within(signal);
  /** @type {Promise<Race | Party>} */
  const answer = new Promise((resolve, reject) => {
    socket.messages.listen((message) => {
      if (!answers(message)) return;
      if (message.type === "race" || message.type === "party") resolve(message);
      else if (message.type !== "error") return;
      else if (message.code === "unavailable") after(RETRY_MS, send, asking.signal);
      else reject(new Refusal(message));
    }, asking.signal);
    let isSent = false;
    socket.whenUnreachable(() => isSent || reject(needsConnection()), asking.signal);
    socket.whenOpen(() => {
      isSent = true;
      send();
    }, asking.signal);
    after(PATIENCE_MS, () => reject(unavailable(t("net-no-answer"))), asking.signal);
  });
  return answer.finally(() => asking.abort());
}
