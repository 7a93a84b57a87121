/** Opening a game, and going to its table. */

import { navigate } from "../../platform/app/router.jsx";
import { ensurePlayer } from "../../platform/app/session.js";
import { after, within } from "../../platform/base/lifetime.js";
import { ask, newRef, PATIENCE_MS } from "../../platform/net/ask.js";
import { Refusal, unavailable } from "../../platform/net/refusal.js";
import { socket } from "../../platform/net/socket.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { dealOffline, whenUnreachable, worksOffline } from "../offline/deal.js";
import { giveUpOffline } from "../offline/games.js";

/** @import { Order, ServerMessage } from "../../platform/net/protocol.js" */

/**
 * @param {Order} order
 * @param {AbortSignal} signal The asking page's or dialog's. Once it is aborted, nothing more comes of the request.
 * @param {string} [replaced] A game to give up, once the new one is there.
 */
export async function openGame(order, signal, replaced) {
  const race = await (worksOffline(order) ? createIfReachable : create)(order, signal).catch((error) => {
    const isOffline = error instanceof Refusal && error.code === "unavailable" && !socket.isOpen;
    throw isOffline && worksOffline({ ...order, practice: false }) && order.practice
      ? unavailable(t("setup-no-coach"))
      : error;
  });
  const address = race ? `/race/${race}` : `/offline/${dealOffline(order)}`;
  const isKept = replaced && !giveUpOffline(replaced) && !socket.send({ type: "resign", race: replaced });
  // As after a match, Back must not queue a player who is in a race.
  navigate(address, { replace: location.pathname === "/quick-match" });
  if (isKept) toast(t("setup-last-game-kept"));
}

/** Null if the server cannot be reached. @param {Order} order @param {AbortSignal} signal */
async function createIfReachable(order, signal) {
  const attempt = within(signal);
  /** @param {unknown} error */
  const unlessSilent = (error) => {
    if (error instanceof Refusal && error.code === "unavailable" && !signal.aborted) return null;
    throw error;
  };
  const outcomes = [whenUnreachable(attempt.signal), create(order, attempt.signal).catch(unlessSilent)];
  return Promise.race(outcomes).finally(() => attempt.abort());
}

/** @param {Order} order @param {AbortSignal} signal @returns The race's id. */
async function create(order, signal) {
  await ensurePlayer();
  const ref = newRef();
  const answers = (/** @type {ServerMessage} */ message) => "ref" in message && message.ref === ref;
  discardLateAnswer(answers, signal);
  const { race } = await ask(() => socket.send({ type: "create", ...order, ref }), answers, signal);
  return race;
}

/**
 * A request that is on its way cannot be called back. If it is answered after it was cancelled, a race is called off.
 * A solo game has begun by then, and giving it up would count as a loss, so it waits under *Continue*.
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
