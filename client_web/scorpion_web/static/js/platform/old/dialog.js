/** Modal dialogs. The browser traps the focus, closes them on Escape, and gives the focus back. */

import { within } from "../base/lifetime.js";
import { ignoreSecondTap } from "../ui/double-tap.js";
import { actions, button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @import { Child } from "./dom.js"
 * @import { IconName } from "./icons.js"
 */

/** @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  const close = iconButton("close", "Close", () => shut(dialog));
  const body = h("div", "dialog-body stack", h("div", "heading-row", h("h2", {}, title), close), ...content);
  const dialog = h("dialog", { "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && shut(dialog));
  document.body.append(dialog);
  dialog.showModal();
  ignoreSecondTap();
  showWhenThereIsMore(dialog, body);
  /** @type {HTMLElement | null} */ (dialog.querySelector(".primary"))?.focus({ preventScroll: true });
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) shut(dialog);
}

/**
 * A dialog that makes a request. Its signal is aborted when it closes, or when the page is left.
 * @param {string} title @param {(signal: AbortSignal) => Child} build @param {AbortSignal} page
 */
export function openRequestDialog(title, build, page) {
  const life = within(page);
  openDialog(title, build(life.signal)).addEventListener("close", () => life.abort());
}

/**
 * Runs the task once the player has agreed to it. A failure is shown as a toast.
 * @param {{title: string, text: string, yes: string, no?: string}} question @param {() => unknown} task
 */
export function confirmFirst({ title, text, yes, no = "Cancel" }, task) {
  const agree = () => {
    closeDialogs();
    return task();
  };
  openDialog(title, h("p", {}, text), actions(button(yes, agree, "primary"), button(no, closeDialogs)));
}

/** A line of a menu, which it closes. @param {IconName} symbol @param {string} label @param {() => unknown} task */
export const menuEntry = (symbol, label, task) =>
  button([icon(symbol), label], () => {
    closeDialogs();
    return task();
  });

/** @param {HTMLDialogElement} dialog */
function shut(dialog) {
  dialog.close();
  ignoreSecondTap();
}

/** A phone draws no scroll bar, so a dialog that goes on below its edge says so. @param {HTMLElement} dialog @param {HTMLElement} body */
function showWhenThereIsMore(dialog, body) {
  const look = () =>
    dialog.classList.toggle("more-below", dialog.scrollHeight - dialog.scrollTop - dialog.clientHeight > 8);
  const observer = new ResizeObserver(look);
  for (const box of [dialog, body]) observer.observe(box);
  dialog.addEventListener("scroll", look);
  dialog.addEventListener("close", () => observer.disconnect());
}
