/** What lies over the board: the countdown before a race, and the result after it. */

import { button, iconButton } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { h, refill } from "../ui/dom.js";
import { resultCard } from "./result.js";

/** @import { RaceFeed } from "../race/feed.js" */

/** @param {RaceFeed} feed @param {AbortSignal} signal */
export function overlay(feed, signal) {
  const element = h("div", { class: "overlay", tabindex: -1 });
  let dismissed = false;
  let lastRematch = "";
  let wasOver = feed.race.result !== null;

  /** @param {boolean} now */
  function dismiss(now) {
    dismissed = now;
    showResult();
  }

  function showResult() {
    const { result, next, seats, unranked, you } = feed.race;
    const rematch = JSON.stringify([next, seats.map((seat) => seat.rematch)]);
    // News of a rematch brings a dismissed result back.
    if (rematch !== lastRematch) dismissed = false;
    lastRematch = rematch;
    element.classList.toggle("dismissed", dismissed);
    const deserted = seats.some((seat) => seat.rematch) && seats.some((seat) => seat.away_ms !== null);
    refill(element, [result, rematch, deserted, unranked, dismissed], () => {
      if (dismissed) return button("Show the result", () => dismiss(false), "primary");
      const card = resultCard(feed, signal);
      card.append(iconButton("close", "See the board", () => dismiss(true)));
      return card;
    });
    // The focus goes to the result and not to a button, so that a key meant for the board starts nothing.
    if (!wasOver && you !== null) {
      closeDialogs();
      element.focus({ preventScroll: true });
    }
    wasOver = true;
  }

  function showCountdown() {
    const seconds = feed.race.status === "countdown" && Math.max(1, Math.ceil(-feed.clockMs / 1000));
    refill(
      element,
      seconds,
      () => seconds && h("div", { class: "countdown", role: "timer", "aria-label": "Countdown" }, seconds),
    );
  }

  return { element, update: () => (feed.race.result ? showResult() : showCountdown()) };
}
