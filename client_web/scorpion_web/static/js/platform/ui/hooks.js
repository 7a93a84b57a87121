/** How a view follows state that lives outside it. Whatever a hook starts ends with its component. */

import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { every } from "../base/lifetime.js";

/** Starts something for as long as the component is shown with these inputs. @param {(signal: AbortSignal) => unknown} start @param {unknown[]} inputs */
export function useWhile(start, inputs = []) {
  useLayoutEffect(() => {
    const life = new AbortController();
    start(life.signal);
    return () => life.abort();
  }, inputs);
}

/** Makes one thing, such as a feed or a board, for these inputs. @template T @param {(signal: AbortSignal) => T} make @param {unknown[]} inputs */
export function useMade(make, inputs = []) {
  const { life, made } = useMemo(() => {
    const life = new AbortController();
    return { life, made: make(life.signal) };
  }, inputs);
  useLayoutEffect(() => () => life.abort(), [life]);
  return made;
}

/** Aborted when the component goes. */
export const useLifetime = () => useMade((signal) => signal);

/** @returns {() => void} Draws the component again. */
export const useRedraw = () => /** @type {() => void} */ (useReducer((count) => count + 1, 0)[1]);

/** Draws the component again whenever one of the channels emits. @param {{listen(listener: () => void, signal: AbortSignal): void}[]} channels */
export function useChanges(...channels) {
  const redraw = useRedraw();
  useWhile((signal) => {
    for (const channel of channels) channel.listen(redraw, signal);
  }, channels);
}

/** Draws the component again as time passes. @param {number | false} ms */
export function useTick(ms) {
  const redraw = useRedraw();
  useWhile((signal) => ms && every(ms, redraw, signal), [ms]);
}

/**
 * @template T
 * @typedef {{value?: T, error?: unknown, reload: () => void}} Load With neither value nor error, it is under way.
 */

/**
 * Loads for these inputs, and drops a reply that comes too late. During a `reload` the last value stays.
 * @template T @param {(signal: AbortSignal) => Promise<T>} load @param {unknown[]} inputs @returns {Load<T>}
 */
export function useLoad(load, inputs = []) {
  const outcome = useMemo(() => /** @type {{value?: T, error?: unknown}} */ ({}), inputs);
  const [attempt, setAttempt] = useState(0);
  const redraw = useRedraw();
  useWhile(
    async (signal) => {
      const fresh = await load(signal).then(
        (value) => ({ value, error: undefined }),
        (error) => ({ error }),
      );
      if (signal.aborted) return;
      Object.assign(outcome, fresh);
      redraw();
    },
    [outcome, attempt],
  );
  return { ...outcome, reload: () => setAttempt((count) => count + 1) };
}

/** Runs one task at a time, and says whether one is under way. @param {(error: unknown) => void} onFailure */
export function useTask(onFailure) {
  const busy = useRef(false);
  const redraw = useRedraw();
  /** @param {() => unknown} task */
  async function run(task) {
    if (busy.current) return;
    try {
      const outcome = task();
      if (!(outcome instanceof Promise)) return;
      busy.current = true;
      redraw();
      await outcome;
    } catch (error) {
      onFailure(error);
    }
    busy.current = false;
    redraw();
  }
  return { busy: busy.current, run };
}
