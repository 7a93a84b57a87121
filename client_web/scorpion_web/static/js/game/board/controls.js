/** Makes a board playable. */

import { RESERVE } from "../../rules/moves.js";
import { Cursor } from "./cursor.js";
import { Hand } from "./hand.js";
import { listenToPointer } from "./pointer.js";

/**
 * @import { BoardView } from "./board-view.js"
 * @import { Player } from "./hand.js"
 */

/** @param {BoardView} view @param {Player} player @param {AbortSignal} signal */
export function addControls(view, player, signal) {
  const hand = new Hand(view, player);
  listenToPointer(hand, signal);
  view.tray.reserve.addEventListener("click", () => {
    if (player.canPlay() && view.board.reserve) player.move(RESERVE);
  });
  noteOverflow(view, signal);
  return { hand, cursor: new Cursor(hand) };
}

/**
 * Cards never get too thin to read, so a very long column scrolls. Only then may a finger on a card scroll too.
 * @param {BoardView} view @param {AbortSignal} signal
 */
function noteOverflow({ element }, signal) {
  const observer = new ResizeObserver(() =>
    element.classList.toggle("overflowing", element.scrollHeight > element.clientHeight),
  );
  for (const box of [element, ...element.children]) observer.observe(box);
  signal.addEventListener("abort", () => observer.disconnect());
}
