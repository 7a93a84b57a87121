/** A finished offline game, in the form in which the server takes it. */

import { RESTART, UNDO } from "../../rules/game.js";

/** @import { OfflineGame } from "./games.js" */

const MOST_ACTIONS = 1000;
const LONGEST_MS = 365 * 86_400_000;

/** @param {OfflineGame} game @param {number} clockErrorMs How far the server's clock is ahead of this device's. */
export function reportOf({ id, rules, seed, log }, clockErrorMs) {
  const clockMs = log.resignedMs ?? log.actions.at(-1)?.[0] ?? 0;
  const actions = log.actions.length > MOST_ACTIONS ? keptMoves(log.actions) : log.actions;
  return {
    ref: id,
    rules,
    seed,
    actions: actions.map(([ms, move]) => ({ move, at_ms: Math.min(ms, LONGEST_MS) })),
    clock_ms: Math.min(clockMs, LONGEST_MS),
    finished_at: Math.round(log.startedAt + clockMs + clockErrorMs),
  };
}

/** A game that is too long loses what was taken back, and keeps its result. @param {[number, string][]} actions */
function keptMoves(actions) {
  /** @type {typeof actions} */
  const kept = [];
  for (const entry of actions) {
    if (entry[1] === RESTART) kept.length = 0;
    else if (entry[1] === UNDO) kept.pop();
    else kept.push(entry);
  }
  return kept.length ? kept : actions.slice(0, 1);
}
