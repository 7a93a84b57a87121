/** What lies over the board: the countdown before a race, and the result after it. */

import { after } from "../../../platform/base/lifetime.js";
import { button, iconButton } from "../../../platform/old/controls.js";
import { closeDialogs } from "../../../platform/old/dialog.js";
import { h, refill } from "../../../platform/old/dom.js";
import { announce } from "../../../platform/ui/announce.js";
import { isWon } from "../../../rules/board.js";
import { resultCard, unsentWinCard } from "./result.js";

/** @import { GameSource, TableOptions } from "./source.js" */

/** A tap that was meant for a card may land this long after the result has covered it. */
const STRAY_TAP_MS = 600;
/** A link can be dead for a while before that is known. */
const SLOW_ANSWER_MS = 1500;

/** @param {GameSource} source @param {TableOptions} options @param {AbortSignal} signal */
export function overlay(source, options, signal) {
  const element = h("div", { class: "overlay", tabindex: -1 });
  let dismissed = false;
  let lastRematch = "";
  let wasOver = source.race.result !== null;
  /** @type {number | null} */
  let wonAt = null;

  /** @param {boolean} now */
  function dismiss(now) {
    dismissed = now;
    showResult();
  }

  function showResult() {
    const { result, next, seats, unranked, you } = source.race;
    const rematch = JSON.stringify([next, seats.map((seat) => seat.rematch)]);
    // News of a rematch brings a dismissed result back.
    if (rematch !== lastRematch) dismissed = false;
    lastRematch = rematch;
    element.classList.toggle("dismissed", dismissed);
    refill(element, [result, rematch, unranked, dismissed, options.afterGameFacts?.()], () => {
      if (dismissed) return button("Show the result", () => dismiss(false), "primary");
      const card = resultCard(source.race, options.afterGame());
      card.append(iconButton("close", "See the board", () => dismiss(true)));
      return card;
    });
    // The focus goes to the result and not to a button, so that a key meant for the board starts nothing.
    if (!wasOver && you !== null) {
      closeDialogs();
      element.focus({ preventScroll: true });
      element.classList.add("arriving");
      after(STRAY_TAP_MS, () => element.classList.remove("arriving"), signal);
    }
    wasOver = true;
  }

  function showUnsentWin() {
    refill(element, "unsent win", () => {
      const card = unsentWinCard(source.race);
      announce([...card.querySelectorAll("h2, p")].map((line) => line.textContent).join(" "));
      return card;
    });
  }

  function showCountdown() {
    const seconds = source.race.status === "countdown" && Math.max(1, Math.ceil(-source.clockMs / 1000));
    refill(
      element,
      seconds,
      () => seconds && h("div", { class: "countdown", role: "timer", "aria-label": "Countdown" }, seconds),
    );
  }

  function update() {
    if (source.race.result) return showResult();
    wonAt = source.own && isWon(source.own.game.board) ? (wonAt ?? performance.now()) : null;
    const unsent = wonAt !== null && (!source.isConnected || performance.now() - wonAt > SLOW_ANSWER_MS);
    // In a race of many, a seat's win is settled before the race is.
    const settled = source.race.seats[source.race.you ?? 0].place;
    return unsent && !settled ? showUnsentWin() : showCountdown();
  }

  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) => {
    if (key === "Escape" && source.race.result && !document.querySelector("dialog[open]")) dismiss(true);
  };
  addEventListener("keydown", onKey, { signal });
  return { element, update };
}
