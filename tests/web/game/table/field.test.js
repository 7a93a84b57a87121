import assert from "node:assert/strict";
import { test } from "node:test";
import {
  around,
  fieldOf,
  worthWatching,
} from "../../../../client_web/scorpion_web/static/js/game/table/field.js";
import { ordinal } from "../../../../client_web/scorpion_web/static/js/platform/text/format.js";

/** Each seat is its best progress, or that and its settled place. */
function race(leader, ...seats) {
  const states = seats.map((seat) => [seat].flat()).map(([best, place = null]) => ({ best, place }));
  return { leader, result: null, seats: states };
}

const shown = (field) =>
  field.map(({ seat, place, isShared }) => `${isShared ? "=" : ""}${place}:${seat}`).join(" ");

test("solvers come first and those who resigned last, however far they got", () => {
  assert.equal(shown(fieldOf(race(3, [90, 5], 10, [100, 2], [100, 1], 40))), "1:3 2:2 3:4 4:1 5:0");
});

test("level seats share a place, but for the leader, who was there first", () => {
  assert.equal(shown(fieldOf(race(2, 30, 30, 30, 5))), "1:2 =2:0 =2:1 4:3");
});

test("the strip always has the leader, the viewer and their neighbours", () => {
  const field = fieldOf(race(0, 90, 80, 70, 60, 50, 40, 30));
  const near = (seat) => around(field, seat, 4).map((position) => position.seat);
  assert.deepEqual([0, 2, 4, 6].map(near), [
    [0, 1, 2, 3],
    [0, 1, 2, 3],
    [0, 3, 4, 5],
    [0, 4, 5, 6],
  ]);
  assert.equal(around(field.slice(0, 3), 2, 4).length, 3);
});

test("a board that still moves is watched before a finished one, and never one's own", () => {
  assert.deepEqual(worthWatching(race(0, [100, 1], 50, 70, 20), 3, 2), [1, 3, 0]);
});

test("places are written as they are said", () => {
  assert.equal(
    [1, 2, 3, 4, 11, 12, 13, 21, 92, 100].map(ordinal).join(" "),
    "1st 2nd 3rd 4th 11th 12th 13th 21st 92nd 100th",
  );
});
