/** Keeps what a view has loaded up to date, by what the server tells. */

import { onReturn } from "../base/lifetime.js";
import { socket } from "../net/socket.js";
import { useLoad, useWhile } from "../ui/hooks.js";

/** @typedef {"contests" | "clubs"} Topic */

/**
 * Runs the task whenever the topic, or with none anything, may have changed. A new socket or a hidden tab may have missed news.
 * @param {() => void} task @param {AbortSignal} signal @param {Topic} [topic]
 */
export function whenStale(task, signal, topic) {
  onReturn(task, signal);
  socket.messages.listen((message) => {
    const isNews = message.type === "changed" && (!topic || [topic, "unknown"].includes(message.what));
    if (isNews || message.type === "welcome") task();
  }, signal);
}

/** @template T @param {Topic} topic @param {() => Promise<T>} load @param {unknown[]} inputs */
export function useLive(topic, load, inputs = []) {
  const loaded = useLoad(load, inputs);
  useWhile((signal) => whenStale(loaded.reload, signal, topic));
  return loaded;
}
