/** The coach's line on a player's result card. */

import { getAnalysis } from "../../platform/net/api.js";
import { t } from "../../platform/text/text.js";
import { useLoad } from "../../platform/ui/hooks.js";
import { isSolved } from "../../rules/board.js";
import { headline } from "./verdicts.js";

/** @param {{race: import("../../platform/net/protocol.js").Race, you: number}} props */
export function ResultLine({ race: { race, seats }, you }) {
  const { n, moves, progress } = seats[you];
  const solved = isSolved(progress);
  // A win with nothing taken back needs no solver.
  const isClean = solved && n === moves;
  const { value, error } = useLoad(async () => !isClean && getAnalysis(race, you), [race, you]);
  const state = isClean ? "coach-clean-win" : error ? "coach-unavailable" : "coach-looking";
  return (
    <p class="coach-line" role="status">
      {value ? headline(value, you, solved) : t(state)}
    </p>
  );
}
