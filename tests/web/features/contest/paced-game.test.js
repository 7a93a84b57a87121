import assert from "node:assert/strict";
import { test } from "node:test";
import { PacedGame } from "../../../../client_web/scorpion_web/static/js/features/contest/paced-game.js";
import { cuesOf } from "../../../../client_web/scorpion_web/static/js/game/table/news.js";
import { gapsOf } from "../../../../client_web/scorpion_web/static/js/game/table/splits.js";
import { Channel } from "../../../../client_web/scorpion_web/static/js/platform/base/channel.js";

test("an earlier go is as far as it was at the same time on the clock, until the result", (context) => {
  const life = new AbortController();
  context.after(() => life.abort());
  const race = { status: "running", you: 0, result: null, seats: [{ best: 4, splits: [], place: null }] };
  const game = { race, clockMs: 0, changes: new Channel() };
  const paced = new PacedGame(game, life.signal);
  const gains = [
    [0, 4],
    [10_000, 30],
    [60_000, 55],
  ];
  paced.raceAgainst([{ player: { name: "Ann" }, gains, end_ms: 90_000, resigned: true }]);
  const at = (clockMs, own) => {
    Object.assign(race.seats[0], own);
    game.clockMs = clockMs;
    game.changes.emit();
    return [paced.race.seats[1]?.best, paced.race.leader];
  };
  assert.deepEqual(at(9_000), [4, null]);
  assert.deepEqual(at(12_000), [30, 1]);
  assert.match(cuesOf(paced.race).at(-1).text, /Ann.*25%/);
  assert.deepEqual(at(15_000, { best: 30, splits: [15_000] }), [30, 1]);
  assert.deepEqual(gapsOf(paced.race.seats, 0, 15_000), [{ mark: 25, aheadMs: -5000, isOpen: false }]);
  assert.deepEqual(at(20_000, { best: 40 }), [30, 0]);
  assert.deepEqual(at(61_000), [55, 1]);
  assert.deepEqual(at(91_000), [55, 0]);
  race.result = {};
  assert.deepEqual(at(92_000), [undefined, undefined]);
});
