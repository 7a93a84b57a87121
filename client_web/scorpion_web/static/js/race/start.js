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
 * @param {AbortSignal} signal The asking page's. If the visitor leaves it, they are taken nowhere.
 * @param {Race} [replaced] The game on the table. An unfinished solo game is given up, a daily one never.
 */
export async function openGame(order, signal, replaced) {
  await ensurePlayer();
  // With a `ref`, asking again after trouble gives the same game and not a second one.
  const ref = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const answers = (/** @type {ServerMessage} */ message) => "ref" in message && message.ref === ref;
  const { race } = await ask(() => socket.send({ type: "create", ...order, ref }), answers, signal);
  if (replaced?.mode === "solo" && !replaced.result) socket.send({ type: "resign", race: replaced.race });
  navigate(`/race/${race}`);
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
