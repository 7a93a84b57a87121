/**
 * A seat, an offer or a place in the queue does not end with its page. This bar stands in for it on every other
 * page, and calls the player back when somebody is waiting for them.
 */

import { announce } from "../ui/announce.js";
import { button, link } from "../ui/controls.js";
import { h, refill, setText } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
import { navigations } from "./router.js";
import { setCallInTitle } from "./title.js";

/**
 * @typedef {object} Reminder
 * @property {string} text
 * @property {() => string} [detail] Read again as time passes.
 * @property {boolean} [urgent] Somebody is waiting for the player.
 * @property {Record<string, string | (() => unknown)>} steps By label, an address or a task. The first is the obvious one.
 */

const MOST_SHOWN = 2;
const TICK_MS = 500;

const bar = h("section", { class: "reminders", "aria-label": "Reminders", tabindex: -1, hidden: true });
/** By the path of the page that each stands in for, oldest first. @type {Map<string, Reminder>} */
const reminders = new Map();
let paused = false;

export function reminderBar() {
  navigations.listen(draw);
  setInterval(() => bar.hidden || draw(), TICK_MS);
  return bar;
}

/** @param {string} path @param {Reminder | null} reminder Null takes it away. */
export function setReminder(path, reminder) {
  const earlier = reminders.get(path);
  if (reminder) reminders.set(path, reminder);
  else reminders.delete(path);
  if (reminder?.urgent && reminder.text !== earlier?.text && !paused && path !== location.pathname) {
    playSound("attention");
    announce(reminder.text);
  }
  draw();
}

/** Nothing may move the cards of a player who is racing. @param {boolean} now */
export function pauseReminders(now) {
  paused = now;
  draw();
}

function draw() {
  const shown = [...reminders]
    .filter(([path]) => !paused && path !== location.pathname)
    .reverse()
    .sort(([, first], [, second]) => Number(second.urgent ?? 0) - Number(first.urgent ?? 0))
    .slice(0, MOST_SHOWN);
  bar.hidden = shown.length === 0;
  const facts = shown.map(([path, { text, urgent, steps }]) => [path, text, urgent, Object.keys(steps)]);
  refill(bar, facts, () => shown.map(([path, reminder]) => row(path, reminder)));
  for (const [index, detail] of bar.querySelectorAll(".detail").entries()) {
    setText(detail, shown[index][1].detail?.() ?? "");
  }
  setCallInTitle(shown.find(([, { urgent }]) => urgent)?.[1].text ?? null);
}

/** @param {string} path @param {Reminder} reminder */
function row(path, { text, urgent, steps }) {
  const controls = Object.entries(steps).map(([label, step], index) => {
    const control =
      typeof step === "string" ? link(step, label, "small") : button(label, () => take(path, label), "small");
    control.classList.toggle("primary", index === 0 && urgent === true);
    return control;
  });
  const words = h("p", {}, h("strong", {}, text), " ", h("span", "detail"));
  return h("div", urgent ? "reminder urgent" : "reminder", words, h("div", "steps", controls));
}

/** A button may outlive the reminder that it was drawn from. @param {string} path @param {string} label */
function take(path, label) {
  const step = reminders.get(path)?.steps[label];
  return typeof step === "function" && step();
}
