import { onReturn } from "../base/lifetime.js";

/** Keeps the display on while the signal lives, where the browser allows it. @param {AbortSignal} signal */
export function keepAwake(signal) {
  const request = async () => {
    const lock = await navigator.wakeLock?.request().catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  request();
  // A hidden tab loses its lock.
  onReturn(request, signal);
}
