/** The table of a race that has begun or is counting down, for a player or a spectator. */

import { every } from "../../../platform/base/lifetime.js";
import { h, setText } from "../../../platform/old/dom.js";
import { narrate } from "../narration.js";
import { OwnGame } from "../own-game.js";
import { bestRivalOf, standingsText } from "../standings.js";
import { notices } from "./notices.js";
import { overlay } from "./overlay.js";
import { liveSeatBar } from "./seat-bar.js";
import { listenToKeys } from "./shortcuts.js";
import { statusBar } from "./status-bar.js";
import { toolbar } from "./toolbar.js";
import { watchedBoard } from "./watched-board.js";

/** @import { GameSource, Part, TableOptions } from "./source.js" */

const TICK_MS = 200;

/** @param {GameSource} source @param {TableOptions} options @param {AbortSignal} signal */
export function table(source, options, signal) {
  const { you, seats } = source.race;
  const near = () => you ?? 0;
  const far = options.farSeat ?? (() => bestRivalOf(source.race, near()));
  const own = you === null ? null : new OwnGame(source, signal);
  /** @type {Part[]} */
  const parts = [statusBar(source, options), place("near", liveSeatBar(source, near, 0))];
  if (own) {
    const tools = toolbar(own, options);
    const standings = () => standingsText(source, seats.length > 1 ? [near(), far()] : [near()]);
    parts.push(place("near", ownBoard(own, options)), tools);
    listenToKeys(own, tools.commands, standings, signal);
  } else {
    parts.push(place("near", watchedBoard(source, near)));
  }
  if (seats.length > 1)
    parts.push(place("far", liveSeatBar(source, far, 1)), place("far", watchedBoard(source, far)));
  if (!own) parts.push(delayNote(source));
  parts.push(...(options.parts ?? []), overlay(source, options, signal));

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
  source.changes.listen(update, signal);
  own?.hints.changes.listen(update, signal);
  every(TICK_MS, update, signal);
  narrate(source, signal);
  return element;
}

/** @param {"near" | "far"} side @param {Part} part */
function place(side, part) {
  part.element.classList.add(side);
  return part;
}

/** @param {OwnGame} own @param {TableOptions} options @returns {Part} */
function ownBoard(own, options) {
  const notice = notices(own, options);
  return {
    element: h("div", "stage", own.view.element, notice.element),
    update() {
      own.draw();
      notice.update();
    },
  };
}

/** Why a blind race's boards are behind its figures. @param {GameSource} source @returns {Part} */
function delayNote(source) {
  const element = h("p", "delay-note");
  return {
    element,
    update() {
      const { delay_ms } = source.race;
      const late = delay_ms ? `run ${Math.ceil(delay_ms / 1000)} s late, and ` : "";
      element.hidden = delay_ms === null;
      setText(element, `Boards ${late}wait at a new card until every racer has turned it.`);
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
