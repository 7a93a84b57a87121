import assert from "node:assert/strict";
import { test } from "node:test";
import { Story } from "../../../../client_web/scorpion_web/static/js/game/table/news.js";

/** Each seat is its best progress, or that and its settled place. They are named A, B and on. */
function race(leader, ...seats) {
  const states = seats
    .map((seat) => [seat].flat())
    .map(([best, place = null], seat) => ({ best, place, player: { name: "ABCDE"[seat] } }));
  return { status: "running", leader, result: null, seats: states };
}

function told(...moments) {
  const story = new Story();
  for (const [second, moment] of moments.entries()) story.follow(moment, 1000 * second);
  return story.milestones.map(({ text, ms }) => `${ms} ${text.replace(/\p{Cf}/gu, "")}`);
}

test("each milestone is told once, and one from before the viewer came has no time", () => {
  assert.deepEqual(told(race(0, 12, 5), race(0, 19, 5), race(1, 19, 21)), [
    "2000 B takes the lead.",
    "2000 B has reached 20%.",
    "null A takes the lead.",
    "null A has reached 10%.",
    "null The cards are dealt.",
  ]);
});

test("of a large field, only the leader and those who are done are news", () => {
  const moments = [
    race(null, 0, 0, 0, 0, 0),
    race(1, 30, 40, [20, 5], 0, 0),
    race(1, 50, [100, 1], [20, 5], 0, 0),
  ];
  assert.deepEqual(told(...moments).slice(0, -1), [
    "2000 B has solved it, and is 1st.",
    "1000 B takes the lead.",
    "1000 B has reached 40%.",
    "1000 C has resigned.",
  ]);
});
