import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FeaturedPlayer } from "../../../../client_web/scorpion_web/static/js/features/lobby/featured-player.js";

const FILE = new URL("../../../../server/scorpion_server/lobby/bot_race.json", import.meta.url);
const RECORDING = JSON.parse(readFileSync(FILE, "utf8"));
const [SEAT] = RECORDING.seats;

/** A live race of one seat, which has made so many actions, a second apart. */
function live(count) {
  const actions = SEAT.actions.slice(0, count).map(([move], n) => [move, 1000 * (n + 1)]);
  return { ...RECORDING, kind: "live", race: "a", winner: null, seats: [{ ...SEAT, actions }] };
}

function start(context, race) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const player = new FeaturedPlayer(race);
  player.run(true);
  return player;
}

const shown = (player) => player.moment.seats.reduce((sum, { n }) => sum + n, 0);

test("a recording plays to its win, and begins again", (context) => {
  const player = start(context, RECORDING);
  for (const { actions } of RECORDING.seats) for (const _ of actions) context.mock.timers.tick(1400);
  assert.equal(player.moment.seats[RECORDING.winner].progress, 100);
  context.mock.timers.tick(5000);
  assert.equal(shown(player), 0);
});

test("nothing moves while it is stopped", (context) => {
  const player = start(context, RECORDING);
  context.mock.timers.tick(1400);
  player.run(false);
  context.mock.timers.tick(60_000);
  assert.equal(shown(player), 1);
});

test("a live race goes at its own pace, never goes back, and catches up", (context) => {
  const player = start(context, live(2));
  player.show(live(4));
  player.show(live(1));
  const seen = [999, 1, 1000, 60_000].map((ms) => {
    context.mock.timers.tick(ms);
    return shown(player);
  });
  assert.deepEqual(seen, [2, 3, 4, 4]);
  player.show(live(30));
  assert.equal(shown(player), 30);
});
