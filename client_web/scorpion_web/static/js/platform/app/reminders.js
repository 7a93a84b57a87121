/**
 * A seat, an offer or a place in the queue does not end with its page. This bar stands in for it on every other
 * page, and calls the player back when somebody is waiting for them.
 */

import { Channel } from "../base/channel.js";
import { announce } from "../ui/announce.js";
import { playSound } from "../ui/sound.js";

/**
 * @typedef {object} Reminder
 * @property {string} text
 * @property {() => string} [detail] Read again as time passes.
 * @property {boolean} [urgent] Somebody is waiting for the player.
 * @property {boolean} [interrupts] It goes on without the player, so it is shown even in a race.
 * @property {Record<string, string | (() => unknown)>} steps By label, an address or a task. The first is the obvious one.
 */

const MOST_SHOWN = 2;

/** By the path of the page that each stands in for, oldest first. @type {Map<string, Reminder>} */
const reminders = new Map();
/** The paths whose call the player has put off until their race is over. @type {Set<string>} */
const putOff = new Set();
let paused = false;
let silenced = false;

export const reminderChanges = new Channel();

/** @param {string} path @param {Reminder | null} reminder Null takes it away. */
export function setReminder(path, reminder) {
  const earlier = reminders.get(path);
  if (reminder?.text !== earlier?.text) putOff.delete(path);
  if (reminder) reminders.set(path, reminder);
  else reminders.delete(path);
  if (reminder?.urgent && reminder.text !== earlier?.text && isDue(path, reminder)) {
    playSound("attention");
    announce(reminder.text);
  }
  reminderChanges.emit();
}

/** Nothing may move the cards of a player who is racing, so what interrupts them lies over the page. @param {boolean} now */
export function pauseReminders(now) {
  paused = now;
  reminderChanges.emit();
}

/** For a page that others look at. @param {AbortSignal} signal */
export function silenceReminders(signal) {
  silenced = true;
  reminderChanges.emit();
  signal.addEventListener("abort", () => {
    silenced = false;
    reminderChanges.emit();
  });
}

/** @param {string} path @param {Reminder} reminder */
const isDue = (path, { interrupts }) =>
  !silenced && path !== location.pathname && (!paused || (interrupts === true && !putOff.has(path)));

/** Those to show now, the most pressing first, and whether they lie over a race. */
export function dueReminders() {
  const shown = [...reminders]
    .filter(([path, reminder]) => isDue(path, reminder))
    .reverse()
    .sort(([, first], [, second]) => Number(second.urgent ?? 0) - Number(first.urgent ?? 0))
    .slice(0, MOST_SHOWN);
  return { shown, floating: paused };
}

/** @param {string} path */
export function putOffReminder(path) {
  putOff.add(path);
  reminderChanges.emit();
}
