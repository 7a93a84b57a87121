/** The one line under the player's board that needs their attention, with what they can do about it. */

import { actions, button } from "../../../platform/old/controls.js";
import { h, refill, setText } from "../../../platform/old/dom.js";
import { duration } from "../../../platform/text/format.js";
import { racerName, WHY_UNRATED } from "../../../platform/text/results.js";
import { ignoreSecondTap } from "../../../platform/ui/double-tap.js";
import { UNDO } from "../../../rules/game.js";
import { isDeadEnd } from "../../../rules/moves.js";

/**
 * @import { OwnGame } from "../own-game.js"
 * @import { TableOptions } from "./source.js"
 * @typedef {{text: string, steps: Record<string, () => unknown>}} Notice
 */

/** A reload, or a moment's bad signal, is no news. */
const CLAIM_SHOWN_FROM_MS = 55_000;

const DEAD_END = "Dead end: no useful move is left.";

/** @param {OwnGame} own @param {TableOptions} options */
export function notices(own, options) {
  const text = h("p");
  const steps = actions();
  const element = h("div", "notice", text, steps);
  /** @type {Notice | null} */
  let notice = null;
  /** @type {Set<string>} */
  const acknowledged = new Set();
  /** @param {string} label */
  const take = (label) => {
    ignoreSecondTap();
    return notice?.steps[label]();
  };
  return {
    element,
    update() {
      notice =
        hintNotice(own, options) ??
        own.source.guidance ??
        mistakeNotice(own) ??
        absenceNotice(own) ??
        deadEndNotice(own, options) ??
        stakesNotice(own, acknowledged);
      if (!notice && element.contains(document.activeElement)) own.cursor.focus();
      element.hidden = !notice;
      setText(text, notice?.text ?? "");
      const labels = Object.keys(notice?.steps ?? {});
      steps.hidden = labels.length === 0;
      refill(steps, labels, () => labels.map((label) => button(label, () => take(label), "small")));
    },
  };
}

/** @param {OwnGame} own @param {TableOptions} options @returns {Notice | null} */
function hintNotice(own, { newDeal }) {
  const { advice, waiting } = own.hints;
  if (waiting) return { text: "Looking for a way to win…", steps: {} };
  if (!advice) return null;
  const { text, move, undo, verdict } = advice;
  if (!move) return { text, steps: newDeal && verdict === "unwinnable" ? { "New Deal": newDeal } : {} };
  return undo
    ? { text, steps: { "Take back": () => takeBack(own, undo) } }
    : { text, steps: { "Play it": () => own.move(move) } };
}

/** @param {OwnGame} own @returns {Notice | null} */
function mistakeNotice(own) {
  const { warning } = own.coach;
  if (!warning) return null;
  const steps = { "Take back": () => takeBack(own, warning.undo), "Play on": () => own.coach.dismiss() };
  return { text: warning.text, steps };
}

/** @param {OwnGame} own @param {number} moves */
function takeBack(own, moves) {
  for (let done = 0; done < moves; done++) own.move(UNDO);
}

/** @param {OwnGame} own @returns {Notice | null} */
function absenceNotice(own) {
  const { source } = own;
  const { seats, you, status } = source.race;
  if (status !== "running" || seats.length !== 2) return null;
  const rival = Number(you === 0);
  const left = source.claimInMs?.(rival) ?? Infinity;
  const gone = `${racerName(seats[rival])} is offline.`;
  if (left === 0) return { text: gone, steps: { "Claim the win": () => source.claim?.() } };
  if (left > CLAIM_SHOWN_FROM_MS || !source.isConnected || deadEndNotice(own)) return null;
  return { text: `${gone} You can claim the win in ${duration(left + 999)}.`, steps: {} };
}

/** @param {OwnGame} own @param {Partial<TableOptions>} [options] @returns {Notice | null} */
function deadEndNotice(own, { review } = {}) {
  if (!own.game || !own.canPlay() || !isDeadEnd(own.game.board, own.rules)) return null;
  const steps = { Undo: () => own.move(UNDO), "Restart Deal": () => own.restart() };
  return { text: DEAD_END, steps: { ...steps, ...(review && { Review: review }) } };
}

/** Says, until the player has seen it, that the game counts for less than they expected. @param {OwnGame} own @param {Set<string>} acknowledged @returns {Notice | null} */
function stakesNotice(own, acknowledged) {
  const { unranked, unrated, result } = own.source.race;
  const late = unranked === "late" && "This deal’s day has ended, so the game is not ranked.";
  const text = unrated ? `This race is not rated, because ${WHY_UNRATED[unrated]}.` : late;
  return text && !result && !acknowledged.has(text)
    ? { text, steps: { OK: () => acknowledged.add(text) } }
    : null;
}
