/** Whatever a page starts, it ties to an AbortSignal, so that leaving the page ends it. */

/** A controller that ends with its parent, or sooner. @param {AbortSignal} parent */
export function within(parent) {
  const child = new AbortController();
  if (parent.aborted) child.abort();
  parent.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}

/** @param {number} ms @param {() => void} task @param {AbortSignal} signal */
export function every(ms, task, signal) {
  if (signal.aborted) return;
  const timer = setInterval(task, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @param {number} ms @param {() => void} task @param {AbortSignal} signal */
export function after(ms, task, signal) {
  setTimeout(() => signal.aborted || task(), ms);
}

/** Gives a function that runs the task after a pause, once however often it is called meanwhile. @param {number} ms @param {() => void} task @param {AbortSignal} signal */
export function onceAfter(ms, task, signal) {
  let isDue = false;
  function run() {
    isDue = false;
    task();
  }
  return () => {
    if (!isDue) after(ms, run, signal);
    isDue = true;
  };
}

/** Runs the task each time the tab comes back into view. @param {() => void} task @param {AbortSignal} [signal] */
export function onReturn(task, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || task(), { signal });
}
