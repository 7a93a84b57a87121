/** The server's time, and the UTC day that follows from it. The device's own clock may be wrong. */

import { Channel } from "../base/channel.js";

const DAY_MS = 86_400_000;

/** Emits when the day moves on. */
export const dayChanges = new Channel();

let offsetMs = 0;
/** @type {string | null} */
let announced = null;

/** Behind the server by a reply's journey, so that no day begins here before it does there. */
export const serverNow = () => Date.now() + offsetMs;

/** @param {number} at */
const dayOf = (at) => new Date(at).toISOString().slice(0, 10);

/** Such as `2026-12-25`. */
export const today = () => dayOf(serverNow());

/** @param {string} day @param {number} days */
export const addDays = (day, days) => dayOf(Date.parse(day) + days * DAY_MS);

/** `Date.parse` alone takes 31 February for a day in March. @param {string} text */
export const isDay = (text) => Date.parse(text) >= 0 && dayOf(Date.parse(text)) === text;

/** Whether a daily game is still secret. @param {string | null} day Null for any other game. */
export const isDayOpen = (day) => day !== null && day >= today();

/** @param {number} now The server's time, as just received. */
export function setServerTime(now) {
  offsetMs = now - Date.now();
  announced ??= today();
}

// One long timer would stand still while the device sleeps.
setInterval(() => {
  if (announced === null || announced === today()) return;
  announced = today();
  dayChanges.emit();
}, 1000);
