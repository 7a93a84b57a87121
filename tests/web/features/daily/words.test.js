import assert from "node:assert/strict";
import { test } from "node:test";
import { barOf, shareText } from "../../../../client_web/scorpion_web/static/js/features/daily/words.js";

const spread = { players: 40, wins: 31, bar_ms: 30_000, bars: Array(10).fill(0) };
const day = { day: "2026-12-25", spread, you: { outcome: "won", time_ms: 192_900 }, rank: 4, streak: 3 };

test("a shared result has the streak only on its own day", () => {
  assert.equal(shareText(day, true, "Site").split("\n")[1], "Won in 3:12 · 4th of 31 · 3-day streak");
  assert.equal(shareText(day, false, "Site").split("\n")[1], "Won in 3:12 · 4th of 31");
});

test("the last bar takes every slower time", () => {
  assert.deepEqual(
    [29_999, 30_000, 9_000_000].map((ms) => barOf(spread, ms)),
    [0, 1, 9],
  );
});
