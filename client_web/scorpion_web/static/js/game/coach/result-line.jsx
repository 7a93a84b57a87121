/** The coach's line on a player's result card. */

import { getAnalysis } from "../../platform/net/api.js";
import { h, setText } from "../../platform/old/dom.js";
import { isSolved } from "../../rules/board.js";
import { headline } from "./verdicts.js";

/** @import { Race } from "../../platform/net/protocol.js" */

/** It fills itself in when the analysis arrives. @param {Race} race @param {number} you */
export function resultLine({ race, seats }, you) {
  const { n, moves, progress } = seats[you];
  const solved = isSolved(progress);
  // A win with nothing taken back needs no solver.
  if (solved && n === moves) return h("p", "coach-line", "A clean win: no move was taken back.");
  const line = h("p", { class: "coach-line", role: "status" }, "The coach is looking at your game…");
  getAnalysis(race, you).then(
    (analysis) => setText(line, headline(analysis, you, solved)),
    () => setText(line, "The coach cannot look at your game just now. Try the review later."),
  );
  return line;
}
