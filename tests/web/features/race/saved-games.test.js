import assert from "node:assert/strict";
import { test } from "node:test";
import {
  hasUnsavedMoves,
  racesWithUnsentMoves,
  savedGames,
} from "../../../../client_web/scorpion_web/static/js/features/race/saved-games.js";

const game = (pending) => ({ seat: 0, stored: 0, line: [], pending, undone: ["JC>1"], seen: [] });

function useStorage(methods = {}) {
  const entries = Object.create({
    getItem: (key) => entries[key] ?? null,
    setItem: (key, text) => Object.assign(entries, { [key]: text }),
    removeItem: (key) => delete entries[key],
    ...methods,
  });
  Object.defineProperty(globalThis, "localStorage", { value: entries, configurable: true });
  return entries;
}

test("expired and unreadable entries are dropped, and nothing else is", ({ mock }) => {
  const entries = Object.assign(useStorage(), { "scorpion.settings": "{}", "scorpion.game.torn": '{"at' });
  savedGames.save("old", game(["undo"]));
  const later = Date.now() + 91 * 86_400_000;
  mock.method(Date, "now", () => later);
  savedGames.save("unsent", game(["undo"]));
  savedGames.save("redo", game([]));
  assert.deepEqual(racesWithUnsentMoves(), ["unsent"]);
  assert.deepEqual(Object.keys(entries), ["scorpion.settings", "scorpion.game.unsent", "scorpion.game.redo"]);
});

test("with the storage full, moves last as long as the tab", () => {
  useStorage({ setItem: () => assert.fail("full") });
  savedGames.save("r", game(["undo"]));
  assert.deepEqual([racesWithUnsentMoves(), savedGames.load("r")], [["r"], game(["undo"])]);
  assert.ok(hasUnsavedMoves());
  savedGames.save("r", game([]));
  assert.ok(!hasUnsavedMoves());
  savedGames.save("r", null);
  assert.deepEqual(racesWithUnsentMoves(), []);
});
