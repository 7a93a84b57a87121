import assert from "node:assert/strict";
import { test } from "node:test";
import { splitsOf, timeStory } from "../../../../client_web/scorpion_web/static/js/features/review/splits.js";

test("a racer's time is split by progress, and by whether the position could be won", () => {
  const steps = [
    [10_000, 30, "winnable"],
    [12_000, 40, "unwinnable"],
    [42_000, 30, "winnable"],
    [50_000, 55, "unwinnable"],
  ];
  const moments = steps.map(([at_ms, progress]) => ({ at_ms, seats: [{ progress }] }));
  const judged = steps.map(([, , verdict]) => ({ verdict }));
  const slow = splitsOf(moments, 0, moments, judged, 55_000);
  assert.deepEqual(slow, { stages: [10_000, 40_000, null, null], lostMs: 35_000, longestPauseMs: 30_000 });

  const quick = { stages: [15_000, 20_000, 10_000, 10_000], lostMs: 0 };
  assert.equal(
    timeStory([slow, quick], ["Ann", "Bob"]),
    "Ann spent 0:35 in positions that could not be won. Bob was 0:20 quicker from 25% to 50%.",
  );
});
