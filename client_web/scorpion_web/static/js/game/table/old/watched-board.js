/** Somebody else's board, veiled where the viewer may not see it. */

import { h } from "../../../platform/old/dom.js";
import { icon } from "../../../platform/old/icons.js";
import { racerName } from "../../../platform/text/results.js";
import { COVERED_BOARD } from "../../../rules/board.js";
import { BoardView } from "../../board/board-view.js";

/** @import { GameSource } from "./source.js" */

/** @param {GameSource} source @param {() => number} whose The seat to show now. */
export function watchedBoard(source, whose) {
  const label = () => `Board of ${racerName(source.race.seats[whose()])}`;
  const view = new BoardView(label());
  const why = "This board is hidden until the race ends.";
  const veil = h("div", "veil", icon("eye"), h("strong", {}, "Blind"), h("span", {}, why));
  return {
    element: h("div", "stage", view.element, veil),
    update() {
      const { board } = source.race.seats[whose()];
      if (view.element.ariaLabel !== label()) view.element.ariaLabel = label();
      view.show(board ?? COVERED_BOARD);
      veil.hidden = board !== null || source.race.status !== "running";
    },
  };
}
