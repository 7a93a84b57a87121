import assert from "node:assert/strict";
import { test } from "node:test";
import { reportOf } from "../../../../client_web/scorpion_web/static/js/features/offline/report.js";

function report(moves, resignedMs = null) {
  const actions = moves.map((move, index) => [index + 1, move]);
  return reportOf({ id: "a", rules: "classic", seed: "1", log: { startedAt: 500, actions, resignedMs } }, 40);
}

test("every action is sent, and the finish is dated by the server's clock", () => {
  const { actions, clock_ms, finished_at } = report(["reserve", "undo"], 9);
  assert.deepEqual([actions.length, clock_ms, finished_at], [2, 9, 549]);
});

test("a game that is too long is sent as its kept moves", () => {
  const wavering = Array(500).fill(["reserve", "undo"]).flat();
  assert.deepEqual(report(["TC>1", "restart", "JC>1", ...wavering, "reserve"]).actions, [
    { move: "JC>1", at_ms: 3 },
    { move: "reserve", at_ms: 1004 },
  ]);
});
