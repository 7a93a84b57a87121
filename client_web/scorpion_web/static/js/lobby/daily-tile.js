/** The daily deal's place in the lobby. */

import { dayChanges, today } from "../app/today.js";
import { playDaily } from "../setup/solo.js";
import { dayName } from "../text/format.js";
import { h, refill } from "../ui/dom.js";
import { tile } from "./tile.js";

/** @param {AbortSignal} signal */
export function dailyTile(signal) {
  const element = h("div", { class: "panel tiles", tabindex: -1 });
  const draw = () =>
    refill(element, today(), () => tile("calendar", "Daily deal", dayName(today()), () => playDaily(signal)));
  draw();
  dayChanges.listen(draw, signal);
  return element;
}
