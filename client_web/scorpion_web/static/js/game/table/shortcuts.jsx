/** The keyboard at the table, and the sheet that lists its keys. */

import { settings } from "../../platform/base/settings.js";
import { explain } from "../../platform/net/refusal.js";
import { t } from "../../platform/text/text.js";
import { announce, toast } from "../../platform/ui/announce.js";
import { openDialog } from "../../platform/ui/dialog.jsx";
import { standingsText } from "./standings.js";

/**
 * @import { OwnGame } from "./own-game.js"
 * @typedef {Pick<import("./toolbar.jsx").Command, "key" | "on" | "run">} Command
 */

export function openShortcuts() {
  const sheet = {
    "← → ↑ ↓": t("keys-arrows"),
    "Enter Space": t("keys-enter"),
    "1–7": t("keys-column"),
    M: t("keys-home"),
    G: t("keys-higher"),
    Esc: t("keys-escape"),
    "U Ctrl+Z": t("action-undo"),
    "Y Ctrl+Y": t("table-redo"),
    B: t("rewind-tool"),
    D: t("table-reserve"),
    H: t("table-hint"),
    R: t("table-restart"),
    N: t("table-new-deal"),
    Q: t("keys-resign"),
    S: t("keys-standings"),
    "?": t("keys-sheet"),
  };
  const rows = Object.entries(sheet).map(([keys, meaning]) => [
    <dt>{keys.split(" ").map((key) => [<kbd>{key}</kbd>, " "])}</dt>,
    <dd>{meaning}</dd>,
  ]);
  openDialog(t("keys-title"), <dl class="shortcuts">{rows}</dl>);
}

/** @param {OwnGame} own @param {Command[]} commands @param {number[]} seats @param {AbortSignal} signal */
export function listenToKeys(own, commands, seats, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = async (event) => {
    const task = tasksByKey(own, commands, seats).get(keyOf(event));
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
  // On a keyboard of another script, a letter counts as the Latin one that shares its key.
  const key = (/[^ -~]/.test(event.key) ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (event.altKey) return "";
  if (!event.ctrlKey && !event.metaKey) return settings.letterKeys || !/^[a-z]$/.test(key) ? key : "";
  if (key === "z") return event.shiftKey ? "y" : "u";
  return key === "y" ? key : "";
}

/** @param {OwnGame} own @param {Command[]} commands @param {number[]} seats */
function tasksByKey({ source, cursor, hand, view }, commands, seats) {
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
    ["s", () => announce(standingsText(source, seats))],
    ["?", openShortcuts],
  ]);
  for (const column of view.columns.keys()) tasks.set(String(column + 1), () => cursor.toColumn(column));
  for (const { key, on, run } of commands) tasks.set(key, () => on && run());
  return tasks;
}
