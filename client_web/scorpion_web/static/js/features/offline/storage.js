/** Until it is sent, an offline game has no other copy. So the browser is asked to keep it, and a failure is told. */

import { openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";

let hasAsked = false;
let hasWarned = false;

/** Firefox puts the question to the player, so it comes between games, when there is one to keep. */
export function askToKeepStorage() {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.();
}

export function warnOfFullStorage() {
  if (hasWarned) return;
  hasWarned = true;
  const advice =
    "This browser’s storage is full or blocked. You can play on, but keep this tab open until the game is over and the connection is back, or the game is lost.";
  // A new game's page would close it.
  setTimeout(() => openDialog("This game cannot be saved", h("p", {}, advice)));
}
