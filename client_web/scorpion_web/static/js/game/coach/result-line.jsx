/** The coach's line on a player's result card. */

import { get } from "../../platform/net/api.js";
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
  // A whole round asks at once, and would wait long for the blame of every seat's moves.
  const asked = { path: { id: race }, query: { seat: you, brief: seats.length > 2 } };
  const { value, error } = useLoad(async () => !isClean && get("races/{id}/analysis", asked), [race, you]);
  const state = isClean ? "coach-clean-win" : error ? "coach-unavailable" : "coach-looking";
  return (
    <p class="coach-line" role="status">
      {value ? headline(value, you, solved) : t(state)}
    </p>
  );
}
