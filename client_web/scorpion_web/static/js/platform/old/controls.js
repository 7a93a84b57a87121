/** Buttons, and links that look like them. */

import { explain } from "../net/refusal.js";
import { toast } from "../ui/announce.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @import { Child } from "./dom.js"
 * @import { IconName } from "./icons.js"
 * @typedef {"primary" | "danger" | "quiet" | "small" | ""} Look
 */

/**
 * A button that, while its task is under way, looks busy and ignores presses. A failure is shown as a toast.
 * @param {string} className @param {() => unknown} task @param {Child[]} children
 */
export function pressable(className, task, ...children) {
  const element = h("button", { type: "button", class: className, onclick: press }, ...children);
  async function press() {
    if (element.ariaBusy || element.ariaDisabled === "true") return;
    try {
      const outcome = task();
      if (outcome instanceof Promise) element.ariaBusy = "true";
      await outcome;
    } catch (error) {
      toast(explain(error));
    } finally {
      element.ariaBusy = null;
    }
  }
  return element;
}

/** @param {Child} label @param {() => unknown} task @param {Look} [look] */
export const button = (label, task, look = "") => pressable(`button ${look}`, task, label);

/** @param {IconName} symbol @param {string} label @param {() => unknown} task */
export function iconButton(symbol, label, task) {
  const element = pressable("icon-button", task, icon(symbol));
  element.ariaLabel = label;
  element.title = label;
  return element;
}

/** @param {string} href @param {Child} label @param {Look} [look] */
export const link = (href, label, look = "") => h("a", { class: `button ${look}`, href }, label);

/** @param {string} href @param {string} filename @param {string} label */
export const downloadLink = (href, filename, label) =>
  h("a", { class: "button", href, download: filename }, icon("download"), label);

/** A row of links, one of which is the current view. @param {string} label @param {[Child, string, boolean][]} entries */
export function tabs(label, entries) {
  const links = entries.map(([text, href, current]) =>
    h("a", { href, "aria-current": current && "true" }, text),
  );
  return h("nav", { class: "segments", "aria-label": label }, links);
}

/** @param {Child[]} controls */
export const actions = (...controls) => h("div", "actions", ...controls);
