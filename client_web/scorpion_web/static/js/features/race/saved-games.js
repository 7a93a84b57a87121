/** What only this browser knows of a game, kept across reloads: the actions not yet stored, and the moves to redo. */

/**
 * @import { Unsent } from "./prediction.js"
 * @typedef {Unsent & {seat: number}} SavedGame
 */

const PREFIX = "scorpion.game.";
/** A game that is never opened here again must not keep its entry for good. */
const KEPT_MS = 90 * 86_400_000;

/** The entries that the browser's storage, blocked or full, would not take. @type {Map<string, SavedGame>} */
const inMemory = new Map();

export const savedGames = {
  /** @param {string} race @returns {SavedGame | null} */
  load: (race) => inMemory.get(race) ?? read(PREFIX + race)?.game ?? null,

  /** @param {string} race @param {SavedGame | null} game */
  save(race, game) {
    inMemory.delete(race);
    try {
      if (game) localStorage.setItem(PREFIX + race, JSON.stringify({ at: Date.now(), game }));
      else localStorage.removeItem(PREFIX + race);
    } catch {
      if (game) inMemory.set(race, game);
    }
  },
};

/** Whether closing this tab would lose a move. */
export const hasUnsavedMoves = () => [...inMemory.values()].some(({ pending }) => pending.length);

/** The races that have actions to send. Entries that have expired, or cannot be read, are dropped on the way. */
export function racesWithUnsentMoves() {
  const races = new Set(inMemory.keys());
  for (const key of storedKeys()) {
    if (Date.now() - (read(key)?.at ?? 0) < KEPT_MS) races.add(key.slice(PREFIX.length));
    else localStorage.removeItem(key);
  }
  return [...races].filter((race) => savedGames.load(race)?.pending.length);
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** @param {string} key @returns {{at: number, game: SavedGame} | null} */
function read(key) {
  try {
    const entry = JSON.parse(localStorage.getItem(key) ?? "");
    return ["line", "pending", "undone", "seen"].every((list) => Array.isArray(entry.game[list]))
      ? entry
      : null;
  } catch {
    return null;
  }
}
