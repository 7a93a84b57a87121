/** Short messages that never take the focus: toasts for everybody, announcements for screen readers. */

import { h } from "../old/dom.js";

const TOAST_MS = 3200;
const KEPT_ANNOUNCEMENTS = 8;

const toasts = h("div", { class: "toasts", role: "status" });
const log = h("div", { class: "visually-hidden", role: "log", "aria-label": "Announcements" });

export const liveRegions = [toasts, log];

/** @param {string} text */
export function toast(text) {
  const note = h("p", "toast", text);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

export const dismissToast = () => toasts.replaceChildren();

/** @param {string} text */
export function announce(text) {
  log.append(h("p", {}, text));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}
