/** Nobody walks out of a running race unawares. */

import { navigate } from "../../platform/app/router.jsx";
import { closeDialogs, confirmFirst } from "../../platform/old/dialog.js";

/** @import { RaceFeed } from "./feed.js" */

/** @param {RaceFeed} feed @param {AbortSignal} signal The page's. */
export function warnBeforeLeaving(feed, signal) {
  /** @param {MouseEvent} event */
  function askFirst(event) {
    const anchor = event.target instanceof Element ? event.target.closest("a") : null;
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!anchor || opensElsewhere || !feed.isRacing) return;
    event.preventDefault();
    event.stopPropagation();
    closeDialogs();
    confirmFirst({ title: "Leave the race?", text: risk(feed), yes: "Leave", no: "Stay" }, () =>
      navigate(anchor.href),
    );
  }

  document.addEventListener("click", askFirst, { capture: true, signal });
  addEventListener("beforeunload", (event) => feed.isRacing && event.preventDefault(), { signal });
}

/** @param {RaceFeed} feed */
function risk({ race: { seats, you, mode, status } }) {
  if (mode === "quick" && status === "countdown") return "Before the start, leaving calls it off.";
  const rival = seats.length === 2 ? seats.find((_, seat) => seat !== you) : null;
  return rival && !rival.ghost && rival.level === null
    ? "The clock keeps running, and after 60 seconds your opponent may claim the win."
    : "The clock keeps running while you are away.";
}
