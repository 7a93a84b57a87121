/** What a racer sees of a large field: their place, the leader and their neighbours. A tap opens the whole. */

import { around, fieldOf } from "../../game/table/field.js";
import { pressable } from "../../platform/old/controls.js";
import { closeDialogs } from "../../platform/old/dialog.js";
import { h, setText } from "../../platform/old/dom.js";
import { ordinal } from "../../platform/text/format.js";
import { Lanes, lanesOf } from "./lanes.jsx";
import { openLive } from "./menu.jsx";
import { Spotlight } from "./spotlight.js";

/**
 * @import { RaceFeed } from "../race/feed.js"
 * @import { Part, TableOptions } from "../../game/table/old/source.js"
 */

const LANES_IN_STRIP = 4;
const LANES_BESIDE_BOARD = 8;
const DESK = matchMedia("(width >= 1000px) and (height >= 500px)");

/** @param {RaceFeed} feed @param {AbortSignal} signal @returns {Pick<TableOptions, "parts" | "farSeat">} */
export function fieldParts(feed, signal) {
  const you = feed.race.you ?? 0;
  const spotlight = feed.race.boards === "open" ? new Spotlight(feed, 1) : null;
  /** @param {number | string} seat */
  const watch = (seat) => {
    if (seat !== you) spotlight?.pick(Number(seat));
    closeDialogs();
  };
  const openField = () => openLive("The field", wholeField(feed, spotlight, watch), feed, signal);

  const [place, size] = [h("strong"), h("span", "help", `of ${feed.race.seats.length} ▾`)];
  const lanes = new Lanes();
  const label = h("span", "visually-hidden", "Show the whole field.");
  const element = pressable(
    "field-strip",
    openField,
    label,
    h("span", "own-place", place, " ", size),
    lanes.element,
  );
  const update = () => {
    spotlight?.update();
    const field = fieldOf(feed.race);
    const own = field.find(({ seat }) => seat === you) ?? field[0];
    setText(place, `${own.isShared ? "=" : ""}${ordinal(own.place)}`);
    const near = around(field, you, DESK.matches && !spotlight ? LANES_BESIDE_BOARD : LANES_IN_STRIP);
    lanes.show(lanesOf(feed.race, near));
  };
  return { parts: [{ element, update }], farSeat: spotlight ? () => spotlight.seats[0] : undefined };
}

/** @param {RaceFeed} feed @param {Spotlight | null} spotlight @param {(seat: number | string) => void} watch @returns {Part} */
export function wholeField(feed, spotlight, watch) {
  const lanes = new Lanes(spotlight ? watch : undefined);
  return {
    element: lanes.element,
    update: () => lanes.show(lanesOf(feed.race, fieldOf(feed.race), spotlight?.seats)),
  };
}
