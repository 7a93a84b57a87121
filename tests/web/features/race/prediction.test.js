import assert from "node:assert/strict";
import { test } from "node:test";
import { Prediction } from "../../../../client_web/scorpion_web/static/js/features/race/prediction.js";
import { Judge, OPENING, TO_A_TURN } from "../../support/judge.js";

function predict(judge, actions = [], unsent = null) {
  const prediction = new Prediction("classic", OPENING, unsent);
  prediction.adopt(judge.seat);
  for (const action of actions) prediction.make(action);
  return prediction;
}

const reloaded = (prediction, judge) => predict(judge, [], JSON.parse(JSON.stringify(prediction.unsent)));

test("a move shows at once, and only the card that it turns up waits for the server", () => {
  const judge = new Judge(TO_A_TURN.slice(0, -1));
  const own = predict(judge, ["5H>6"]);
  assert.deepEqual(own.game.board.columns[1], ["??", "??", "!!"]);
  own.confirm("5H>6", judge.act("5H>6"));
  assert.deepEqual(own.game.board.columns[1], ["??", "??", "4H"]);
  assert.equal(own.unsent, null);
});

test("a card that was seen before an undo shows at once on redo, even after a reload", () => {
  const judge = new Judge(TO_A_TURN);
  const own = predict(judge, ["undo"]);
  own.confirm("undo", judge.act("undo"));
  const again = reloaded(own, judge);
  assert.deepEqual(again.undone, ["5H>6"]);
  again.make("5H>6");
  assert.deepEqual(again.game.board.columns[1], ["??", "??", "4H"]);
  assert.deepEqual(again.undone, []);
});

test("another move, or a restart, leaves nothing to redo", () => {
  for (const action of ["6H>6", "restart"]) {
    assert.deepEqual(predict(new Judge(TO_A_TURN.slice(0, 2)), ["undo", action]).undone, []);
  }
});

test("after a reload the actions that the server lacks are pending, however many had arrived", () => {
  const actions = ["JC>1", "undo", "6H>6", "restart", "6D>7", "reserve"];
  for (let arrived = 0; arrived <= actions.length; arrived++) {
    const own = reloaded(predict(new Judge(), actions), new Judge(actions.slice(0, arrived)));
    assert.deepEqual([own.stored, own.pending], [arrived, actions.slice(arrived)]);
    assert.deepEqual(own.game.line, ["6D>7", "reserve"]);
  }
});

test("a history that differs displaces the pending actions, and says how many", () => {
  const elsewhere = new Judge(["6D>7"]);
  const [bySnapshot, byAction] = [0, 1].map(() => predict(new Judge(), ["JC>1", "TC>1"]));
  assert.equal(bySnapshot.adopt(elsewhere.seat), 2);
  assert.equal(byAction.confirm("6D>7", elsewhere.seat.board), 2);
  for (const own of [bySnapshot, byAction]) {
    assert.deepEqual([own.pending, own.game.board], [[], elsewhere.seat.board]);
  }
});

test("nothing is displaced when all arrived and another tab played on", () => {
  assert.equal(predict(new Judge(), ["JC>1"]).adopt(new Judge(["JC>1", "TC>1"]).seat), 0);
});
