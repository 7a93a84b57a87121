/** Short messages that never take the focus: toasts for everybody, announcements for screen readers. */

import { Channel } from "../base/channel.js";

const TOAST_MS = 3200;
const KEPT_ANNOUNCEMENTS = 8;

/** @typedef {{key: number, text: string}} Note The key makes a repeated text a new one, to be read again. */

/** @type {{toast: Note | null, log: Note[], changes: Channel}} */
export const notes = { toast: null, log: [], changes: new Channel() };
let key = 0;

/** @param {string} text */
export function toast(text) {
  const note = { key: ++key, text };
  notes.toast = note;
  notes.changes.emit();
  setTimeout(() => notes.toast === note && dismissToast(), TOAST_MS);
}

export function dismissToast() {
  notes.toast = null;
  notes.changes.emit();
}

/** @param {string} text */
export function announce(text) {
  notes.log = [...notes.log, { key: ++key, text }].slice(-KEPT_ANNOUNCEMENTS);
  notes.changes.emit();
}
