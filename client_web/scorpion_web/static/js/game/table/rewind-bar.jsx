/** Rewind's two ways in: a drag from its button, which ends where it is let go, and a slider for taps, keys and screen readers. */

import { useRef } from "preact/hooks";
import { actionText } from "../../platform/text/actions.js";
import { t } from "../../platform/text/text.js";
import { Button, IconButton } from "../../platform/ui/controls.jsx";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { useWhile } from "../../platform/ui/hooks.js";
import { UNDO } from "../../rules/game.js";
import { movesDragged } from "./rewind.js";

/** @import { OwnGame } from "./own-game.js" */

/** A press that wanders less is a tap. */
const SLOP_PX = 12;
/** A finger cannot reach the very edge of a screen. */
const EDGE_PX = 24;
const LONGEST_DRAG_PX = 480;

/** Follows a press of the button. Time runs backwards towards the start of the line. @param {OwnGame} own @param {PointerEvent} press */
export function dragToRewind(own, press) {
  if (press.button !== 0 || !own.allows(UNDO)) return;
  const { rewind } = own;
  const moves = own.game?.line.length ?? 0;
  const isMirrored = document.dir === "rtl";
  const along = (/** @type {PointerEvent} */ { clientX }) => (isMirrored ? innerWidth - clientX : clientX);
  // Where the buttons have wrapped, this one may stand near the start, and the drag goes the other way.
  const towards = along(press) > innerWidth / 2 ? -1 : 1;
  const room = Math.min(LONGEST_DRAG_PX, Math.max(along(press), innerWidth - along(press)) - EDGE_PX);
  const drag = new AbortController();
  let hasBegun = false;
  /** @param {"pointermove" | "pointerup" | "pointercancel"} type @param {(event: PointerEvent) => unknown} task */
  const on = (type, task) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && task(event), {
      signal: drag.signal,
    });
  on("pointermove", (event) => {
    const px = towards * (along(event) - along(press));
    if (hasBegun && !rewind.preview) return drag.abort();
    hasBegun ||= px > SLOP_PX;
    if (hasBegun) rewind.choose(movesDragged(px - SLOP_PX, room - SLOP_PX, moves));
  });
  on("pointerup", () => {
    drag.abort();
    if (hasBegun) rewind.take();
  });
  on("pointercancel", () => {
    drag.abort();
    rewind.cancel();
  });
}

/** It lies over the toolbar. @param {{own: OwnGame}} props */
export function RewindBar({ own }) {
  const { rewind } = own;
  const { count } = rewind;
  const line = own.game?.line ?? [];
  const kept = line.length - count;
  const slider = useRef(/** @type {HTMLInputElement | null} */ (null));
  useWhile((signal) => {
    const before = /** @type {HTMLElement | null} */ (document.activeElement);
    slider.current?.focus({ preventScroll: true });
    // Once the toolbar is back, and unless a result has taken the focus.
    const giveBack = () => {
      if (document.activeElement === document.body) before?.focus({ preventScroll: true });
      if (document.activeElement === document.body) own.cursor.focus();
    };
    signal.addEventListener("abort", () => queueMicrotask(giveBack));
  });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    event.stopPropagation();
    if (event.key === "Escape") rewind.cancel();
    if (event.key !== "Enter" || event.target !== slider.current) return;
    event.preventDefault();
    rewind.take();
  }
  /** @param {() => void} task */
  const ending = (task) => () => {
    ignoreSecondTap();
    task();
  };
  const where = kept
    ? t("rewind-after", { count, move: actionText(line[kept - 1]) })
    : t("rewind-opening", { count });
  return (
    <fieldset class="rewind-bar" onKeyDown={onKey}>
      <p class="help one-line">{count ? where : t("rewind-tip")}</p>
      <IconButton icon="close" label={t("ui-cancel")} onPress={ending(() => rewind.cancel())} />
      <input
        ref={slider}
        type="range"
        max={line.length}
        value={kept}
        aria-label={t("rewind-slider")}
        aria-valuetext={where}
        onInput={(event) => rewind.choose(line.length - event.currentTarget.valueAsNumber)}
      />
      <Button look="primary small" off={!count} onPress={ending(() => rewind.take())}>
        {t("rewind-take")}
      </Button>
    </fieldset>
  );
}
