/** The table of a race that has begun or is counting down, for a player or a spectator. */

import { every } from "../app/lifetime.js";
import { h } from "../ui/dom.js";
import { narrate } from "./narration.js";
import { notices } from "./notices.js";
import { overlay } from "./overlay.js";
import { OwnGame } from "./own-game.js";
import { liveSeatBar } from "./seat-bar.js";
import { listenToKeys } from "./shortcuts.js";
import { statusBar } from "./status-bar.js";
import { toolbar } from "./toolbar.js";
import { watchedBoard } from "./watched-board.js";

/**
 * @import { RaceFeed } from "../race/feed.js"
 *
 * A piece of the table. `update` is cheap when nothing has changed, since it also runs as time passes.
 * @typedef {{element: HTMLElement, update: () => void}} Part
 */

const TICK_MS = 200;

/** @param {RaceFeed} feed @param {AbortSignal} signal */
export function table(feed, signal) {
  const { you, seats } = feed.race;
  const near = you ?? 0;
  const own = you === null ? null : new OwnGame(feed, signal);
  /** @type {Part[]} */
  const parts = [statusBar(feed), place("near", liveSeatBar(feed, near))];
  if (own) {
    const tools = toolbar(own, signal);
    parts.push(place("near", ownStage(own)), tools);
    listenToKeys(own, tools.commands, signal);
  } else {
    parts.push(place("near", watchedBoard(feed, near)));
  }
  if (seats.length > 1) {
    parts.push(place("far", liveSeatBar(feed, 1 - near)), place("far", watchedBoard(feed, 1 - near)));
  }
  parts.push(overlay(feed, signal));

  const kind = `table ${own ? "playing" : "watching"} ${seats.length > 1 ? "pair" : ""}`;
  const element = h(
    "div",
    kind,
    parts.map((part) => part.element),
  );
  if (own && seats.length > 1) element.append(peekButton(element));
  const update = () => {
    for (const part of parts) part.update();
  };
  update();
  feed.changes.listen(update, signal);
  own?.hints.changes.listen(update, signal);
  every(TICK_MS, update, signal);
  narrate(feed, signal);
  return element;
}

/** @param {"near" | "far"} side @param {Part} part */
function place(side, part) {
  part.element.classList.add(side);
  return part;
}

/** @param {OwnGame} own @returns {Part} */
function ownStage(own) {
  const notice = notices(own);
  return {
    element: h("div", "stage", own.view.element, notice.element),
    update() {
      own.draw();
      notice.update();
    },
  };
}

/** On a phone, a tap on the opponent's strip shows their board in full. @param {HTMLElement} element */
function peekButton(element) {
  const label = "Enlarge the opponent’s board";
  const peek = h("button", { type: "button", class: "peek", "aria-label": label });
  peek.addEventListener("click", () => {
    const peeking = element.classList.toggle("peeking");
    peek.textContent = peeking ? "Back to my board" : "";
    peek.ariaLabel = peeking ? null : label;
  });
  return peek;
}
