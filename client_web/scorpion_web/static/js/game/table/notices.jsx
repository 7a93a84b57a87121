/** The one line under the player's board that needs their attention, with what they can do about it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { timeLeft } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { announce } from "../../platform/ui/announce.js";
import { Actions, Button } from "../../platform/ui/controls.jsx";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { useWhile } from "../../platform/ui/hooks.js";
import { UNDO } from "../../rules/game.js";
import { isDeadEnd } from "../../rules/moves.js";

/**
 * @import { OwnGame } from "./own-game.js"
 * @import { TableOptions } from "./source.js"
 * @typedef {{text: string, steps?: Record<string, (() => unknown) | undefined | false>}} Notice Its steps are by label.
 */

/** A reload, or a moment's bad signal, is no news. */
const CLAIM_SHOWN_FROM_MS = 55_000;

/** @param {{own: OwnGame, options: TableOptions}} props */
export function Notices({ own, options }) {
  const [acknowledged, acknowledge] = useState("");
  const stakes = stakesText(own.source.race);
  const deadEnd = deadEndNotice(own, options);
  const firstMove = own.firstMoveHelp;
  useWhile(() => firstMove && announce(firstMove.text), [firstMove?.text]);
  const notice =
    hintNotice(own, options) ??
    own.source.guidance ??
    mistakeNotice(own) ??
    absenceNotice(own, deadEnd !== null) ??
    deadEnd ??
    (stakes && stakes !== acknowledged
      ? { text: stakes, steps: { [t("notice-ok")]: () => acknowledge(stakes) } }
      : firstMove && { ...firstMove, steps: { [t("notice-learn")]: options.learn } });
  return notice ? <Line own={own} {...notice} /> : null;
}

/** As it goes, it hands the focus back to the board. @param {Notice & {own: OwnGame}} props */
function Line({ own, text, steps = {} }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => () => box.current?.contains(document.activeElement) && own.cursor.focus(), [own]);
  const buttons = Object.entries(steps).flatMap(([label, step]) => {
    if (!step) return [];
    const take = () => {
      ignoreSecondTap();
      return step();
    };
    return (
      <Button key={label} look="small" onPress={take}>
        {label}
      </Button>
    );
  });
  return (
    <div class="notice" ref={box}>
      <p>{text}</p>
      {buttons.length > 0 && <Actions>{buttons}</Actions>}
    </div>
  );
}

/** @param {OwnGame} own @param {TableOptions} options @returns {Notice | null} */
function hintNotice(own, { newDeal }) {
  const { advice, waiting } = own.hints;
  if (waiting) return { text: t("hint-waiting") };
  if (!advice) return null;
  const { text, move, undo, verdict } = advice;
  if (!move) return { text, steps: { [t("table-new-deal")]: verdict === "unwinnable" && newDeal } };
  return { text, steps: undo ? takeBack(own, undo) : { [t("hint-play")]: () => own.move(move) } };
}

/** @param {OwnGame} own @returns {Notice | null} */
function mistakeNotice(own) {
  const { warning } = own.coach;
  if (!warning) return null;
  const steps = { ...takeBack(own, warning.undo), [t("notice-play-on")]: () => own.coach.dismiss() };
  return { text: warning.text, steps };
}

/** @param {OwnGame} own @param {number} moves */
const takeBack = (own, moves) => ({ [t("notice-take-back")]: () => own.takeBack(moves) });

/** @param {OwnGame} own @param {boolean} isStuck @returns {Notice | null} */
function absenceNotice({ source }, isStuck) {
  const { seats, you, status } = source.race;
  if (status !== "running" || seats.length !== 2) return null;
  const rival = Number(you === 0);
  const left = source.claimInMs?.(rival) ?? Infinity;
  const name = racerName(seats[rival]);
  if (left === 0)
    return { text: t("notice-offline", { name }), steps: { [t("notice-claim")]: () => source.claim?.() } };
  if (left > CLAIM_SHOWN_FROM_MS || !source.isConnected || isStuck) return null;
  return { text: t("notice-claim-in", { name, time: timeLeft(left) }) };
}

/** @param {OwnGame} own @param {TableOptions} options @returns {Notice | null} */
function deadEndNotice(own, { review }) {
  if (!own.game || !own.canPlay() || !isDeadEnd(own.game.board, own.rules)) return null;
  const steps = { [t("action-undo")]: () => own.move(UNDO), [t("table-restart")]: () => own.restart() };
  return { text: t("notice-dead-end"), steps: { ...steps, [t("table-review")]: review } };
}

/** That the game counts for less than the player expected. @param {import("../../platform/net/protocol.js").Race} race */
const stakesText = ({ unranked, unrated, result }) =>
  !result && (unrated ? t(`notice-unrated-${unrated}`) : unranked === "late" && t("notice-late"));
