/** When a tap changes what lies under the finger, the second half of a double tap must not press the newcomer. */

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

let last = { x: 0, y: 0, at: -Infinity };
let touching = false;
let ignoring = false;

/** Drops the next click, if it only repeats the last one. */
export function ignoreSecondTap() {
  ignoring = true;
}

/** A mouse's clicks come counted. Safari counts no taps, so those are told by time and place. @param {MouseEvent} event */
function repeatsLast({ detail, clientX, clientY, timeStamp }) {
  if (!touching || detail === 0) return detail > 1;
  return (
    timeStamp - last.at < DOUBLE_TAP_MS && Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP_PX
  );
}

/** @param {PointerEvent} event */
function notePointer({ pointerType }) {
  touching = pointerType !== "mouse";
}

/** @param {MouseEvent} event */
function screenClick(event) {
  if (ignoring && repeatsLast(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  ignoring = false;
  last = { x: event.clientX, y: event.clientY, at: event.timeStamp };
}

addEventListener("pointerdown", notePointer, { capture: true });
addEventListener("click", screenClick, { capture: true });
