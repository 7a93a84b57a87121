/** The keyboard at the table, and the sheet that lists its keys. */

import { settings } from "../../../platform/base/settings.js";
import { explain } from "../../../platform/net/refusal.js";
import { openDialog } from "../../../platform/old/dialog.js";
import { h } from "../../../platform/old/dom.js";
import { announce, toast } from "../../../platform/ui/announce.js";

/**
 * @import { OwnGame } from "../own-game.js"
 * @import { Command } from "./toolbar.js"
 */

const SHEET = [
  ["← → ↑ ↓", "Go from card to card"],
  ["Enter Space", "Pick up a card, or put it down here"],
  ["1–7", "Put it on that column, or go there"],
  ["M", "Move this card to its place"],
  ["G", "Go to the card that it goes on"],
  ["Esc", "Put the card back, or close the result"],
  ["U Ctrl+Z", "Undo"],
  ["Y Ctrl+Y", "Redo"],
  ["D", "Deal Reserve"],
  ["H", "Hint"],
  ["R", "Restart Deal"],
  ["N", "New Deal"],
  ["Q", "Resign, or give up a daily game"],
  ["S", "Have a screen reader say the standings"],
  ["?", "This sheet"],
];

export function openShortcuts() {
  const rows = SHEET.flatMap(([keys, meaning]) => [
    h(
      "dt",
      {},
      keys.split(" ").map((key) => [h("kbd", {}, key), " "]),
    ),
    h("dd", {}, meaning),
  ]);
  openDialog("Keyboard shortcuts", h("dl", "shortcuts", rows));
}

/** @param {OwnGame} own @param {Command[]} commands @param {() => string} standings @param {AbortSignal} signal */
export function listenToKeys(own, commands, standings, signal) {
  const tasks = tasksByKey(own, commands, standings);
  /** @param {KeyboardEvent} event */
  const onKey = async (event) => {
    const task = tasks.get(keyOf(event));
    if (!task || document.querySelector("dialog[open], .overlay :focus")) return;
    event.preventDefault();
    try {
      await task();
    } catch (error) {
      toast(explain(error));
    }
  };
  addEventListener("keydown", onKey, { signal });
}

/** The key as the table knows it, or nothing if the press is the browser's. @param {KeyboardEvent} event */
function keyOf(event) {
  const key = event.key.toLowerCase();
  if (event.altKey) return "";
  if (!event.ctrlKey && !event.metaKey) return settings.letterKeys || !/^[a-z]$/.test(key) ? key : "";
  if (key === "z") return event.shiftKey ? "y" : "u";
  return key === "y" ? key : "";
}

/** @param {OwnGame} own @param {Command[]} commands @param {() => string} standings */
function tasksByKey({ cursor, hand, view }, commands, standings) {
  /** The first press of a key that needs the cursor only brings it into view. @param {() => void} task */
  const atCursor = (task) => () => (view.element.contains(document.activeElement) ? task() : cursor.focus());
  /** @type {Map<string, () => unknown>} */
  const tasks = new Map([
    ["arrowleft", atCursor(() => cursor.sideways(-1))],
    ["arrowright", atCursor(() => cursor.sideways(1))],
    ["arrowup", atCursor(() => cursor.along(-1))],
    ["arrowdown", atCursor(() => cursor.along(1))],
    ["home", atCursor(() => cursor.along(-Infinity))],
    ["end", atCursor(() => cursor.along(Infinity))],
    ["m", atCursor(() => cursor.sendHome())],
    ["g", atCursor(() => cursor.toHigher())],
    ["escape", () => hand.hold(null)],
    ["s", () => announce(standings())],
    ["?", openShortcuts],
  ]);
  for (const column of view.columns.keys()) tasks.set(String(column + 1), () => cursor.toColumn(column));
  for (const { key, enabled, run } of commands) tasks.set(key, () => enabled() && run());
  return tasks;
}
