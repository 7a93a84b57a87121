/** Whether somebody is at this tab. A page that nobody looks at should ask little of the server. */

import { every, onReturn } from "./lifetime.js";

const IDLE_AFTER_MS = 120_000;

/**
 * Repeats a task while the tab is in view, and runs it at once when somebody comes back.
 * @param {{ms: number, idleMs: number}} pace `idleMs` holds while there is no input.
 * @param {() => unknown} task @param {AbortSignal} signal
 */
export function poll({ ms, idleMs }, task, signal) {
  let [inputAt, ranAt] = [Date.now(), Date.now()];
  const isIdle = () => Date.now() - inputAt > IDLE_AFTER_MS;
  function run() {
    ranAt = Date.now();
    task();
  }
  function wake() {
    if (isIdle()) run();
    inputAt = Date.now();
  }
  for (const type of ["pointermove", "pointerdown", "keydown", "wheel"])
    addEventListener(type, wake, { signal, passive: true });
  onReturn(() => {
    inputAt = Date.now();
    run();
  }, signal);
  every(ms, () => document.hidden || (isIdle() && Date.now() - ranAt < idleMs) || run(), signal);
}
