/** What the coach says beside a board that stands at a losing move. */

import { BLAME_NAMES, betterMove, blameOf, oddsText, reasonText } from "../../game/coach/verdicts.js";
import { actions, button } from "../../platform/old/controls.js";
import { openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { badge } from "../../platform/old/parts.js";
import { actionText } from "../../platform/text/actions.js";
import { capitalised } from "../../platform/text/format.js";

/**
 * @import { Playback } from "./playback.js"
 * @import { Loss } from "./losses.js"
 */

const TONES = /** @type {const} */ ({ mistake: "bad", risk: "accent", luck: "good", unjudged: "" });

/** @param {Loss} loss */
export function lossTitle({ judgement, move }) {
  const blame = blameOf(judgement);
  return [badge(BLAME_NAMES[blame], TONES[blame]), " ", capitalised(actionText(move))];
}

/**
 * After the move it says why the position is lost; before it, what was better.
 * @param {Loss} loss @param {Playback} playback @param {(n: number) => unknown} playOn
 */
export function lossNote(loss, playback, playOn) {
  const { judgement, seat, index, n } = loss;
  const better = betterMove(judgement, playback.moments[index - 1].seats[seat].game.board);
  const isBefore = playback.index < index;
  const steps = judgement.why?.steps ?? [];
  return [
    h(
      "h3",
      {},
      isBefore ? `Instead of ${actionText(loss.move).replace("Deal", "dealing")}` : lossTitle(loss),
    ),
    !isBefore && steps.length > 0 && button("Proof", () => openProof(steps), "small"),
    isBefore
      ? h("p", {}, better.text)
      : [h("p", "help", oddsText(judgement)), h("p", {}, reasonText(judgement))],
    actions(
      button("Try again from here", () => playOn(n - 1), "primary"),
      isBefore
        ? button("Why it lost", () => playback.seek(index))
        : button("Better move", () => playback.seek(index - 1, { seat, move: better.move })),
    ),
  ];
}

/** @param {string[]} steps */
function openProof(steps) {
  openDialog(
    "Why it is lost",
    h("p", "muted", "Each of these waits for another, so none can be the first to move."),
    h(
      "ol",
      "proof-steps",
      steps.map((step) => h("li", {}, step)),
    ),
  );
}
