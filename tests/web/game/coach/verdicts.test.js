import assert from "node:assert/strict";
import { test } from "node:test";
import {
  betterMove,
  headline,
  oddsText,
  reasonText,
} from "../../../../client_web/scorpion_web/static/js/game/coach/verdicts.js";

const SOUND = { verdict: "winnable", lost: false };
const LOST = { verdict: "unwinnable", lost: false };
const UNKNOWN = { verdict: "unknown", lost: false };
const KING = { reason: "kings_need_space", params: { proof: [] }, cards: ["KH"] };
const loss = (blame, more = {}) => ({ ...LOST, lost: true, blame, better: "9S>3", ...more });
const said = (actions, solved = false) => headline({ verdict: "winnable", seats: [{ actions }] }, 0, solved);

test("the headline blames only the move that was never taken back", () => {
  assert.equal(
    said([loss("mistake"), SOUND, loss("luck"), LOST]),
    "Bad luck lost this deal: no move was much safer. Earlier, 1 mistake was taken back.",
  );
  assert.equal(
    said([loss("mistake"), SOUND, loss("risk"), SOUND]),
    "1 mistake and 1 failed risk were taken back. The deal could still be won at the end.",
  );
  assert.equal(said([SOUND], true), "No move lost this deal.");
  assert.match(said([SOUND, UNKNOWN, LOST]), /too hard to analyse/);
  assert.equal(said([loss(undefined)]), "One move lost this deal.");
});

test("odds are never rounded to a certainty", () => {
  assert.match(oddsText(loss("risk", { odds: 0.001, best_odds: 0.996 })), /under 1%.*about 99%/);
  assert.match(oddsText(loss("risk", { odds: 0.5, best_odds: 1 })), /about 50%.*about 99%/);
  assert.match(oddsText(loss("mistake", { why: null })), /found no way/);
  assert.match(oddsText(loss("mistake", { why: KING })), /had no chance/);
});

test("the move that is drawn keeps the deal winnable as the cards lay", () => {
  const board = { columns: [["5H"], ["KD", "4H"], []] };
  const best = { best_move: "4H>1", best_odds: 0.9 };
  assert.equal(betterMove(loss("risk", { ...best, best_keeps: true }), board).move, "4H>1");
  assert.equal(betterMove(loss("risk", { ...best, best_keeps: false }), board).move, "9S>3");
  const shift = betterMove(loss("risk", { best_move: "KD>3", best_keeps: true }), board);
  assert.deepEqual([shift.move, shift.text.includes("moving a whole column")], ["9S>3", true]);
});

test("a missing reason is owned up to, and hindsight is named", () => {
  assert.match(reasonText(loss("risk", { why: null })), /no simple reason/);
  assert.match(reasonText(loss("luck", { why: KING, hindsight: true })), /hidden cards show why. The K♥/);
});
