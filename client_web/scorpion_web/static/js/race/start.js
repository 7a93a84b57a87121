/** Opening a game, and going to its table. */

import { after, within } from "../app/lifetime.js";
import { navigate } from "../app/router.js";
import { ensurePlayer } from "../app/session.js";
import { Refusal } from "../net/refusal.js";
import { socket } from "../net/socket.js";

/** @import { Order, Race, ServerMessage } from "../net/protocol.js" */

const RETRY_MS = 1500;
const PATIENCE_MS = 30_000;
const NO_ANSWER = { code: "unavailable", message: "The server did not answer. Please try again." };

/**
 * @param {Order} order
 * @param {AbortSignal} signal The asking page's or dialog's. Once it is aborted, nothing more comes of the request.
 * @param {string} [replaced] A game to give up, once the new one is there.
 */
export async function openGame(order, signal, replaced) {
  await ensurePlayer();
  // With a `ref`, asking again after trouble gives the same game and not a second one.
  const ref = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const answers = (/** @type {ServerMessage} */ message) => "ref" in message && message.ref === ref;
  discardLateAnswer(answers, signal);
  const { race } = await ask(() => socket.send({ type: "create", ...order, ref }), answers, signal);
  if (replaced) socket.send({ type: "resign", race: replaced });
  navigate(`/race/${race}`);
}

/**
 * A request that is on its way cannot be called back. If it is answered after it was cancelled, a race is called off.
 * A solo game has begun by then, and giving it up would count as a loss, so it waits under *Carry on*.
 * @param {(message: ServerMessage) => boolean} answers @param {AbortSignal} signal
 */
function discardLateAnswer(answers, signal) {
  const listening = new AbortController();
  socket.messages.listen((message) => {
    if (!answers(message) || message.type !== "race") return;
    listening.abort();
    if (!signal.aborted) return;
    if (message.status === "waiting") socket.send({ type: "resign", race: message.race });
    // The daily game may be the very one that is on the table by now.
    if (location.pathname !== `/race/${message.race}`) socket.send({ type: "leave", race: message.race });
  }, listening.signal);
  signal.addEventListener("abort", () => after(PATIENCE_MS, () => listening.abort(), listening.signal), {
    signal: listening.signal,
  });
}

/** Gives up a game that is not on the table. @param {string} race @param {AbortSignal} signal */
export async function giveUp(race, signal) {
  const send = () => socket.send({ type: "join", race }) && socket.send({ type: "resign", race });
  /** @param {ServerMessage} message */
  const answers = (message) =>
    "race" in message && message.race === race && (message.type !== "race" || message.result !== null);
  await ask(send, answers, signal).finally(() => socket.send({ type: "leave", race }));
}

/**
 * Sends a request that is safe to repeat, until it is answered.
 * @param {() => unknown} send @param {(message: ServerMessage) => boolean} answers @param {AbortSignal} signal
 * @returns {Promise<Race>}
 */
function ask(send, answers, signal) {
  const asking = within(signal);
  /** @type {Promise<Race>} */
  const answer = new Promise((resolve, reject) => {
    socket.messages.listen((message) => {
      if (!answers(message)) return;
      if (message.type === "race") resolve(message);
      else if (message.type !== "error") return;
      else if (message.code === "unavailable") after(RETRY_MS, send, asking.signal);
      else reject(new Refusal(message));
    }, asking.signal);
    socket.whenOpen(send, asking.signal);
    after(PATIENCE_MS, () => reject(new Refusal(NO_ANSWER)), asking.signal);
  });
  return answer.finally(() => asking.abort());
}
