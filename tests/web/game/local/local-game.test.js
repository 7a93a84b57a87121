import assert from "node:assert/strict";
import { test } from "node:test";
import { LocalGame } from "../../../../client_web/scorpion_web/static/js/game/local/local-game.js";
import {
  dealtPosition,
  writtenPosition,
} from "../../../../client_web/scorpion_web/static/js/game/local/position.js";
import { isDeadEnd } from "../../../../client_web/scorpion_web/static/js/rules/moves.js";
import { DEAL, Judge, TO_A_TURN } from "../../support/judge.js";

const DEALT = dealtPosition("classic", DEAL);
const SPADES = "KS QS JS TS 9S 8S 7S 6S 5S 4S";
const ENDGAME = writtenPosition("clearing", [SPADES, "<2S> 3S", "AS", "", "", "", ""]);

function played(position, actions) {
  const local = new LocalGame(position);
  for (const action of actions) local.act(action);
  return local;
}

test("cards turn up, and undo, redo and restart keep the best progress", () => {
  const local = played(DEALT, TO_A_TURN);
  const { board, progress } = new Judge(TO_A_TURN).seat;
  assert.deepEqual(local.own.game.board, board);
  for (const action of ["undo", "undo", "6H>6"]) local.act(action);
  assert.deepEqual(local.own.undone, ["5H>6"]);
  local.act("restart");
  assert.deepEqual([local.own.game.board, local.own.undone], [DEALT.board, []]);
  assert.equal(local.race.seats[0].best, progress);
});

test("a written position is won, scored and then closed", (context) => {
  context.mock.method(Date, "now", () => 0);
  const local = played(ENDGAME, ["3S>1", "2S>1"]);
  assert.deepEqual(local.own.game.board.finished, ["H", "D", "C"]);
  Date.now.mock.mockImplementation(() => 20_500);
  for (const action of ["AS>1", "undo"]) local.act(action);
  local.resign();
  Date.now.mock.mockImplementation(() => 99_000);
  assert.deepEqual([local.race.result.reason, local.race.result.score], ["solved", 100_000]);
  assert.deepEqual([local.clockMs, local.log.actions.length], [20_500, 3]);
});

test("a written reserve is dealt, and may leave a dead end", () => {
  const position = writtenPosition("classic", ["9S", "9H", "9D", "", "", "", ""], "2S 2H 2D");
  const { board } = played(position, ["9S>2", "reserve"]).own.game;
  assert.deepEqual(board.columns.flat(), ["9S", "2S", "9H", "2H", "9D", "2D"]);
  assert.ok(isDeadEnd(board, "classic"));
});

test("a game is resumed from its log, even if the clock was set back", (context) => {
  const local = played(DEALT, [...TO_A_TURN, "undo"]);
  context.mock.method(Date, "now", () => 0);
  const resumed = new LocalGame(DEALT, { log: JSON.parse(JSON.stringify(local.log)) });
  assert.deepEqual(resumed.own, local.own);
  resumed.resign();
  assert.equal(resumed.race.result.reason, "resigned");
  assert.equal(resumed.log.resignedMs, local.log.actions.at(-1)[0]);
});
