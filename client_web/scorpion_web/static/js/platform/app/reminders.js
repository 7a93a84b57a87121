/**
 * A seat, an offer or a place in the queue does not end with its page. This bar stands in for it on every other
 * page, and calls the player back when somebody is waiting for them.
 */

import { button, link } from "../old/controls.js";
import { h, refill, setText } from "../old/dom.js";
import { announce } from "../ui/announce.js";
import { playSound } from "../ui/sound.js";
import { navigations } from "./router.js";
import { setCallInTitle } from "./title.js";

/**
 * @typedef {object} Reminder
 * @property {string} text
 * @property {() => string} [detail] Read again as time passes.
 * @property {boolean} [urgent] Somebody is waiting for the player.
 * @property {boolean} [interrupts] It goes on without the player, so it is shown even in a race.
 * @property {Record<string, string | (() => unknown)>} steps By label, an address or a task. The first is the obvious one.
 */

const MOST_SHOWN = 2;
const TICK_MS = 500;

const bar = h("section", { class: "reminders", "aria-label": "Reminders", tabindex: -1, hidden: true });
/** By the path of the page that each stands in for, oldest first. @type {Map<string, Reminder>} */
const reminders = new Map();
/** The paths whose call the player has put off until their race is over. @type {Set<string>} */
const putOff = new Set();
let paused = false;
let silenced = false;

export function reminderBar() {
  navigations.listen(draw);
  setInterval(() => bar.hidden || draw(), TICK_MS);
  return bar;
}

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
  draw();
}

/** Nothing may move the cards of a player who is racing, so what interrupts them lies over the page. @param {boolean} now */
export function pauseReminders(now) {
  paused = now;
  draw();
}

/** For a page that others look at. @param {AbortSignal} signal */
export function silenceReminders(signal) {
  silenced = true;
  draw();
  signal.addEventListener("abort", () => {
    silenced = false;
    draw();
  });
}

/** @param {string} path @param {Reminder} reminder */
const isDue = (path, { interrupts }) =>
  !silenced && path !== location.pathname && (!paused || (interrupts === true && !putOff.has(path)));

function draw() {
  const shown = [...reminders]
    .filter(([path, reminder]) => isDue(path, reminder))
    .reverse()
    .sort(([, first], [, second]) => Number(second.urgent ?? 0) - Number(first.urgent ?? 0))
    .slice(0, MOST_SHOWN);
  bar.hidden = shown.length === 0;
  bar.classList.toggle("floating", paused);
  const facts = shown.map(([path, { text, urgent, steps }]) => [path, text, urgent, Object.keys(steps)]);
  refill(bar, [facts, paused], () => shown.map(([path, reminder]) => row(path, reminder)));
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
  const stay = () => {
    putOff.add(path);
    draw();
  };
  if (paused) controls.push(button("Later", stay, "small"));
  const words = h("p", {}, h("strong", {}, text), " ", h("span", "detail"));
  return h("div", urgent ? "reminder urgent" : "reminder", words, h("div", "steps", controls));
}

/** A button may outlive the reminder that it was drawn from. @param {string} path @param {string} label */
function take(path, label) {
  const step = reminders.get(path)?.steps[label];
  return typeof step === "function" && step();
}
