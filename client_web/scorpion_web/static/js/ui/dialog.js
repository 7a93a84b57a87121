/** Modal dialogs. The browser traps the focus, closes them on Escape, and gives the focus back. */

import { actions, button, iconButton } from "./controls.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  const close = iconButton("close", "Close", () => dialog.close());
  const body = h("div", "dialog-body stack", h("div", "heading-row", h("h2", {}, title), close), ...content);
  const dialog = h("dialog", { "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement | null} */ (dialog.querySelector(".primary"))?.focus({ preventScroll: true });
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Runs the task once the player has agreed to it. @param {{title: string, text: string, yes: string}} question @param {() => void} task */
export function confirmFirst({ title, text, yes }, task) {
  const agree = () => {
    closeDialogs();
    task();
  };
  openDialog(title, h("p", {}, text), actions(button(yes, agree, "primary"), button("Cancel", closeDialogs)));
}
