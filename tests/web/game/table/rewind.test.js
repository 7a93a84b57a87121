import assert from "node:assert/strict";
import { test } from "node:test";
import { LocalGame } from "../../../../client_web/scorpion_web/static/js/game/local/local-game.js";
import { dealtPosition } from "../../../../client_web/scorpion_web/static/js/game/local/position.js";
import { movesDragged, Rewind } from "../../../../client_web/scorpion_web/static/js/game/table/rewind.js";
import { DEAL, TO_A_TURN } from "../../support/judge.js";

function table() {
  const local = new LocalGame(dealtPosition("classic", DEAL));
  for (const move of TO_A_TURN) local.act(move);
  const rewind = new Rewind({
    get game() {
      return local.own.game;
    },
    canPlay: () => !local.isOver,
    takeBack(count) {
      for (let done = 0; done < count; done++) local.act("undo");
    },
  });
  local.changes.listen(() => rewind.follow());
  return { local, rewind };
}

test("a position is only shown until it is taken, as that many undos with none shown between", () => {
  const { local, rewind } = table();
  rewind.choose(4);
  assert.deepEqual([rewind.preview.line, local.log.actions.length], [TO_A_TURN.slice(0, 2), 6]);
  const shown = [];
  local.changes.listen(() => shown.push(rewind.preview.line.length));
  rewind.take();
  assert.deepEqual([shown, rewind.preview, local.own.undone.length], [[2, 2, 2, 2], null, 4]);
});

test("another action, or the end of the game, ends the choice", () => {
  for (const interrupt of [(local) => local.act("undo"), (local) => local.resign()]) {
    const { local, rewind } = table();
    rewind.choose(4);
    interrupt(local);
    assert.equal(rewind.preview, null);
    rewind.take();
    assert.equal(local.own.undone.length <= 1, true);
  }
});

test("one drag reaches every position of a short game or a long one", () => {
  for (const moves of [1, 7, 60, 250]) {
    const reached = new Set(Array.from({ length: 321 }, (_, px) => movesDragged(px - 20, 290, moves)));
    assert.deepEqual([...reached], [...Array(moves + 1).keys()]);
  }
});
