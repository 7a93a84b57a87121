/** Until it is sent, an offline game has no other copy. So the browser is asked to keep it, and a failure is told. */

import { t } from "../../platform/text/text.js";
import { openDialog } from "../../platform/ui/dialog.jsx";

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
  // A new game's page would close it.
  setTimeout(() => openDialog(t("offline-full-title"), <p>{t("offline-full")}</p>));
}
