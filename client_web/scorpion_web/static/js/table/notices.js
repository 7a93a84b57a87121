/** The one line under the player's board that needs their attention, with what they can do about it. */

import { RESTART, UNDO } from "../rules/game.js";
import { isDeadEnd } from "../rules/moves.js";
import { duration } from "../text/format.js";
import { racerName } from "../text/results.js";
import { actions, button } from "../ui/controls.js";
import { h, refill, setText } from "../ui/dom.js";

/**
 * @import { OwnGame } from "./own-game.js"
 * @typedef {{text: string, steps: Record<string, () => unknown>}} Notice
 */

const CLAIM_AFTER_MS = 60_000;
/** A reload, or a moment's bad signal, is no news. */
const BRIEF_ABSENCE_MS = 5000;

export const DEAD_END = "Dead end: no useful move is left.";

/** @param {OwnGame} own */
export function notices(own) {
  const text = h("p");
  const steps = actions();
  const element = h("div", "notice", text, steps);
  /** @type {Notice | null} */
  let notice = null;
  return {
    element,
    update() {
      notice = hintNotice(own) ?? absenceNotice(own) ?? deadEndNotice(own);
      if (!notice && element.contains(document.activeElement)) own.cursor.focus();
      element.hidden = !notice;
      setText(text, notice?.text ?? "");
      const labels = Object.keys(notice?.steps ?? {});
      steps.hidden = labels.length === 0;
      refill(steps, labels, () =>
        labels.map((label) => button(label, () => notice?.steps[label](), "small")),
      );
    },
  };
}

/** @param {OwnGame} own @returns {Notice | null} */
function hintNotice(own) {
  const { advice, waiting } = own.hints;
  if (waiting) return { text: "Looking for a way to win…", steps: {} };
  if (!advice) return null;
  const { text, move, undo } = advice;
  if (!move) return { text, steps: {} };
  const takeBack = () => {
    for (let done = 0; done < undo; done++) own.move(UNDO);
  };
  return undo
    ? { text, steps: { "Take back": takeBack } }
    : { text, steps: { "Play it": () => own.move(move) } };
}

/** @param {OwnGame} own @returns {Notice | null} */
function absenceNotice(own) {
  const { seats, you, status } = own.feed.race;
  const rival = 1 - (you ?? 0);
  if (status !== "running" || !seats[rival] || seats[rival].ghost) return null;
  const away = own.feed.awayMs(rival) ?? 0;
  const gone = `${racerName(seats[rival])} is offline.`;
  if (away >= CLAIM_AFTER_MS) return { text: gone, steps: { "Claim the win": () => own.feed.send("claim") } };
  if (away < BRIEF_ABSENCE_MS || deadEndNotice(own)) return null;
  return { text: `${gone} You can claim the win in ${duration(CLAIM_AFTER_MS - away + 999)}.`, steps: {} };
}

/** @param {OwnGame} own @returns {Notice | null} */
function deadEndNotice(own) {
  if (!own.game || !own.canPlay() || !isDeadEnd(own.game.board, own.rules)) return null;
  return { text: DEAD_END, steps: { Undo: () => own.move(UNDO), "Restart Deal": () => own.move(RESTART) } };
}
