/** A request that the server refuses for load is made again, at growing intervals. */

import { Channel } from "../base/channel.js";
import { after } from "../base/lifetime.js";
import { Refusal } from "./refusal.js";

/** About a minute in all, after which the refusal is shown. */
const PAUSES_MS = [1000, 2000, 4000, 8000, 15_000, 15_000, 15_000];

/** Emits whether any request is waiting for its turn. @type {Channel<boolean>} */
export const busyChanges = new Channel();
let waiting = 0;

/**
 * @template T
 * @param {() => Promise<T>} attempt @param {AbortSignal} [signal] Once it is aborted, nothing is tried again.
 * @returns {Promise<T>}
 */
export async function whileBusy(attempt, signal = new AbortController().signal) {
  let isWaiting = false;
  /** @param {boolean} now */
  function setWaiting(now) {
    if (now === isWaiting) return;
    isWaiting = now;
    waiting += now ? 1 : -1;
    busyChanges.emit(waiting > 0);
  }
  const stop = () => setWaiting(false);
  signal.addEventListener("abort", stop);
  try {
    for (const pause of PAUSES_MS) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== "server_full" || signal.aborted) throw error;
      }
      setWaiting(true);
      // The random part keeps a crowd that was refused together from coming back together.
      await new Promise((resolve) => after(pause * (0.5 + Math.random()), () => resolve(null), signal));
    }
    return await attempt();
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}
