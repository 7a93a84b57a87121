import assert from "node:assert/strict";
import { test } from "node:test";
import { resultText } from "../../../../client_web/scorpion_web/static/js/platform/text/results.js";

function detail(reason, you, bests) {
  const seats = bests.map((best, seat) => ({
    player: { name: "ABC"[seat] },
    ghost: false,
    best,
    place: seat + 1,
  }));
  return resultText({ winner: 0, reason }, seats, you).detail.replace(/[\u2068\u2069]/g, "");
}

test("a win on time gives the best progress of both, or says who was there first", () => {
  assert.match(detail("time", 1, [33, 12]), /33% to 12%/);
  assert.match(detail("time", 1, [12, 12]), /level at 12%\. A reached it first/);
  assert.doesNotMatch(detail("time", null, [undefined, undefined]), /%/);
});

test("a claimed loss does not say that the loser chose to leave", () => {
  assert.match(detail("abandoned", 1, [0, 0]), /^You were away or offline/);
  assert.match(detail("abandoned", 0, [0, 0]), /^B was away or offline/);
});

test("of many, the reader is told their own place", () => {
  assert.equal(detail("resigned", 2, [0, 0, 0]), "You came 3rd of 3.");
  assert.equal(detail("solved", null, [0, 0, 0]), "3 raced.");
});
