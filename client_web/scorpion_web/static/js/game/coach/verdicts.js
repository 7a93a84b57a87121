/** The analysis in plain words. */

import { actionText } from "../../platform/text/actions.js";
import { capitalised, count } from "../../platform/text/format.js";
import { isShift } from "../../rules/moves.js";

/**
 * @import { Analysis, Judgement } from "../../platform/net/replies.js"
 * @import { Board } from "../../rules/board.js"
 */

export const BLAME_NAMES = { mistake: "Mistake", risk: "Risk", luck: "Bad luck", unjudged: "Losing move" };

const DECIDERS = {
  mistake: "A mistake lost this deal, and it could be seen at the time.",
  risk: "A risk lost this deal: another move had better odds.",
  luck: "Bad luck lost this deal: no move was much safer.",
  unjudged: "One move lost this deal.",
};

const NOUNS = { mistake: "mistake", risk: "failed risk", luck: "unlucky move", unjudged: "losing move" };

/** @param {Judgement} loss */
export const blameOf = ({ blame }) => blame ?? "unjudged";

/** The index of the losing move that was never taken back, or -1. @param {Judgement[]} actions */
export function deciderOf(actions) {
  const index = actions.findLastIndex(({ verdict }) => verdict !== "unwinnable") + 1;
  return actions[index]?.lost ? index : -1;
}

/** One seat's game in a sentence or two. @param {Analysis} analysis @param {number} seat @param {boolean} solved */
export function headline({ verdict, seats }, seat, solved) {
  const actions = seats[seat]?.actions ?? [];
  if (verdict === "unwinnable") return "This deal cannot be won, whatever is played.";
  if (!actions.length) return "No move was made.";
  const decider = deciderOf(actions);
  const undone = actions.filter(({ lost }, index) => lost && index !== decider);
  const takenBack = `${tally(undone)} ${undone.length === 1 ? "was" : "were"} taken back.`;
  if (decider >= 0)
    return DECIDERS[blameOf(actions[decider])] + (undone.length ? ` Earlier, ${takenBack}` : "");
  const open = !solved && actions.at(-1)?.verdict === "winnable" ? " It could still be won at the end." : "";
  if (undone.length) return `${capitalised(takenBack)}${open.replace("It", "The deal")}`;
  return actions.some((action) => action.verdict !== "winnable")
    ? "No losing move was found, but some positions were too hard to settle."
    : `No move lost this deal.${open}`;
}

/** Such as "2 mistakes and 1 unlucky move". @param {Judgement[]} losses */
function tally(losses) {
  const counts = Object.entries(NOUNS).flatMap(([blame, noun]) => {
    const { length } = losses.filter((loss) => blameOf(loss) === blame);
    return length ? [count(length, noun)] : [];
  });
  return new Intl.ListFormat("en-GB").format(counts);
}

/** @param {Judgement} loss */
export function oddsText({ blame, why, hindsight, odds = 0, best_odds = 0 }) {
  if (!blame) return "The solver did not settle its odds.";
  if (blame === "mistake") {
    // Only a reason is a proof. Odds of 0 may come from a sample.
    return why && !hindsight
      ? "It had no chance, going by the cards already seen."
      : "Going by the cards already seen, the coach found no way to win after it.";
  }
  const own = `Its odds of keeping the win were ${percent(odds)}`;
  if (blame === "risk") return `${own}; the best move’s were ${percent(best_odds)}.`;
  return `${own}, ${odds === best_odds ? "the best" : "close to the best"} on offer. The hidden cards lay badly.`;
}

/** Why the position after it is lost. @param {Judgement} loss */
export function reasonText({ why, hindsight }) {
  if (why === undefined) return "This game has too many losing moves to explain them all.";
  if (why === null) return "Every way on loses, but the coach found no short reason why.";
  return hindsight
    ? `With the hidden cards known, ${why.text.replace(/^./, (c) => c.toLowerCase())}`
    : why.text;
}

/**
 * A move that keeps the deal winnable, and what to say of it.
 * @param {Judgement} loss @param {Board} board Before the losing move.
 */
export function betterMove({ blame, better, best_move, best_odds = 0, best_keeps }, board) {
  const onlyWaits = best_move !== undefined && best_move !== better && isShift(board, best_move);
  if (blame !== "luck" && best_move && best_keeps && !onlyWaits) {
    const text = `${quoted(best_move)} had odds of ${percent(best_odds)}, and would have kept the deal winnable.`;
    return { move: best_move, text };
  }
  const move = /** @type {string} */ (better);
  const kept = `As the cards lay, ${quoted(move)} would have kept the deal winnable.`;
  if (blame === "luck") return { move, text: `${kept} Nothing on the table showed that it was needed.` };
  if (onlyWaits)
    return { move, text: `${kept} The best odds came from shifting a column, and choosing later.` };
  return {
    move,
    text: best_move && best_move !== move ? `${kept} ${quoted(best_move)} had the best odds.` : kept,
  };
}

/** @param {string} move */
const quoted = (move) => `“${capitalised(actionText(move))}”`;

/** Odds mostly come from a sample, so they are never worded as certain. @param {number} share */
function percent(share) {
  if (share < 0.01) return "under 1%";
  return share > 0.99 ? "about 99%" : `about ${Math.round(100 * share)}%`;
}
