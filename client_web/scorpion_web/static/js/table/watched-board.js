/** Somebody else's board, veiled where the viewer may not see it. */

import { BoardView } from "../board/board-view.js";
import { COVERED_BOARD } from "../rules/board.js";
import { racerName } from "../text/results.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { RaceFeed } from "../race/feed.js" */

/** @param {RaceFeed} feed @param {number} seat */
export function watchedBoard(feed, seat) {
  const view = new BoardView(`Board of ${racerName(feed.race.seats[seat])}`);
  const why =
    feed.race.you === null
      ? "This race is blind, so its boards show late."
      : "This board is hidden until the race ends.";
  const veil = h("div", "veil", icon("eye"), h("strong", {}, "Blind"), h("span", {}, why));
  return {
    element: h("div", "stage", view.element, veil),
    update() {
      const { board } = feed.race.seats[seat];
      view.show(board ?? COVERED_BOARD);
      veil.hidden = board !== null || feed.race.status !== "running";
    },
  };
}
