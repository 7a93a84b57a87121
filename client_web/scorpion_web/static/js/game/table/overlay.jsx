/** What lies over the board: the countdown before a race, and the result after it. */

import { useRef, useState } from "preact/hooks";
import { after } from "../../platform/base/lifetime.js";
import { number } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { Button } from "../../platform/ui/controls.jsx";
import { closeDialogs } from "../../platform/ui/dialog.jsx";
import { useMade, useWhile } from "../../platform/ui/hooks.js";
import { isWon } from "../../rules/board.js";
import { ResultCard, UnsentWin } from "./result.jsx";

/** @import { TableProps } from "./source.js" */

/** A tap that was meant for a card may land this long after the result has covered it. */
const STRAY_TAP_MS = 600;
/** A link can be dead for a while before that is known. */
const SLOW_ANSWER_MS = 1500;

/** @param {Pick<TableProps, "source">} props */
function Countdown({ source }) {
  if (source.race.status !== "countdown") return null;
  const seconds = Math.max(1, Math.ceil(-source.clockMs / 1000));
  return (
    <div key={seconds} class="countdown" role="timer" aria-label={t("table-countdown")}>
      {number(seconds)}
    </div>
  );
}

/** @param {Pick<TableProps, "source" | "afterGame">} props */
export function Overlay({ source, afterGame }) {
  const { race, own, isConnected } = source;
  const { result, next, seats, you } = race;
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [dismissed, setDismissed] = useState(false);
  /** @param {boolean} now */
  function dismiss(now) {
    if (box.current?.contains(document.activeElement)) box.current.focus({ preventScroll: true });
    setDismissed(now);
  }
  // News of a rematch brings a dismissed result back.
  useWhile(() => setDismissed(false), [next, String(seats.map((seat) => seat.rematch))]);
  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) =>
    key === "Escape" && source.race.result && !document.querySelector("dialog[open]") && dismiss(true);
  useWhile((signal) => addEventListener("keydown", onKey, { signal }), [source]);

  const endedHere = useMade(() => !result) && result !== null && you !== null;
  const isArriving = !useLasted(endedHere, STRAY_TAP_MS) && endedHere;
  // The focus goes to the result and not to a button, so that a key meant for the board starts nothing.
  useWhile(() => {
    if (!endedHere) return;
    closeDialogs();
    box.current?.focus({ preventScroll: true });
  }, [endedHere]);

  // In a race of many, a seat's win is settled before the race is.
  const isUnsettled = !result && own !== null && isWon(own.game.board) && !seats[you ?? 0].place;
  const isUnsent = useLasted(isUnsettled, SLOW_ANSWER_MS) || (isUnsettled && !isConnected);
  return (
    <div
      ref={box}
      class={`overlay${dismissed ? " dismissed" : ""}${isArriving ? " arriving" : ""}`}
      tabIndex={-1}
    >
      {result && !dismissed && (
        <ResultCard race={race} result={result} {...afterGame()} onClose={() => dismiss(true)} />
      )}
      {dismissed && (
        <Button look="primary" onPress={() => dismiss(false)}>
          {t("result-show")}
        </Button>
      )}
      {isUnsent && <UnsentWin seats={seats.length} />}
      <Countdown source={source} />
    </div>
  );
}

/** Whether something has been true for this long. @param {boolean} fact @param {number} ms */
function useLasted(fact, ms) {
  const [lasted, setLasted] = useState(false);
  useWhile((signal) => (fact ? after(ms, () => setLasted(true), signal) : setLasted(false)), [fact]);
  return fact && lasted;
}
