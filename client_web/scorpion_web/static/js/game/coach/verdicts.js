/** The analysis in plain words. */

import { actionText } from "../../platform/text/actions.js";
import { list, percent, sentences } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { isShift } from "../../rules/moves.js";
import { whyText } from "./why.js";

/** @import { Analysis, Judgement } from "../../platform/net/replies.js" */

const BLAMES = /** @type {const} */ (["mistake", "risk", "luck", "unjudged"]);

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
  if (verdict === "unwinnable") return t("coach-unwinnable");
  if (!actions.length) return t("coach-no-move");
  const decider = deciderOf(actions);
  const undone = actions.filter(({ lost }, index) => lost && index !== decider);
  const tally = { losses: tallyOf(undone), count: undone.length };
  if (decider >= 0) {
    const earlier = undone.length > 0 && t("coach-taken-back-earlier", tally);
    return sentences(t(`coach-lost-by-${blameOf(actions[decider])}`), earlier);
  }
  const open = !solved && actions.at(-1)?.verdict === "winnable" && t("coach-still-winnable");
  if (undone.length) return sentences(t("coach-taken-back", tally), open);
  const isSettled = actions.every((action) => action.verdict === "winnable");
  return isSettled ? sentences(t("coach-no-loss"), open) : t("coach-unsettled");
}

/** Such as "2 mistakes and 1 unlucky move". @param {Judgement[]} losses */
function tallyOf(losses) {
  const counts = BLAMES.flatMap((blame) => {
    const count = losses.filter((loss) => blameOf(loss) === blame).length;
    return count ? [t(`coach-count-${blame}`, { count })] : [];
  });
  return list(counts);
}

/** @param {Judgement} loss */
export function oddsText({ blame, why, hindsight, odds = 0, best_odds = 0 }) {
  if (!blame) return t("coach-odds-unsettled");
  // Only a reason is a proof. Odds of 0 may come from a sample.
  if (blame === "mistake") return t(why && !hindsight ? "coach-odds-none" : "coach-odds-none-found");
  if (blame === "risk") return t("coach-odds-risk", { odds: roughly(odds), best: roughly(best_odds) });
  return t(odds === best_odds ? "coach-odds-best" : "coach-odds-near-best", { odds: roughly(odds) });
}

/** Why the position after it is lost. @param {Judgement} loss */
export function reasonText({ why, hindsight }) {
  if (!why) return t(why === null ? "coach-no-short-reason" : "coach-too-many");
  return sentences(hindsight && t("coach-hindsight"), whyText(why));
}

/**
 * A move that keeps the deal winnable, and what to say of it.
 * @param {Judgement} loss @param {import("../../rules/board.js").Board} board Before the losing move.
 */
export function betterMove({ blame, better, best_move, best_odds = 0, best_keeps }, board) {
  const onlyWaits = best_move !== undefined && best_move !== better && isShift(board, best_move);
  if (blame !== "luck" && best_move && best_keeps && !onlyWaits) {
    const text = t("coach-best-keeps", { move: actionText(best_move), odds: roughly(best_odds) });
    return { move: best_move, text };
  }
  const move = /** @type {string} */ (better);
  const best = best_move && best_move !== move && t("coach-best-odds", { move: actionText(best_move) });
  const remark = blame === "luck" ? t("coach-no-sign") : onlyWaits ? t("coach-best-waits") : best;
  return { move, text: sentences(t("coach-better-keeps", { move: actionText(move) }), remark) };
}

/** Odds mostly come from a sample, so they are never worded as certain. @param {number} share */
const roughly = (share) =>
  share < 0.01
    ? t("coach-odds-under", { percent: percent(1) })
    : t("coach-odds-about", { percent: percent(Math.min(99, 100 * share)) });
