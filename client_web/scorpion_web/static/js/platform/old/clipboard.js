/** Copying links, also over plain http, where there is no `navigator.clipboard`. */

import { toast } from "../ui/announce.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @param {string} name Such as "Watch link". @param {string} address */
export async function copyLink(name, address) {
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    if (!copyByCommand(address)) {
      openDialog(name, h("p", {}, "This browser would not copy it. Here it is:"), linkBox(name, address));
      return;
    }
  }
  toast(`${name} copied.`);
}

/** By the device's own sheet, or else by copying. @param {string} name @param {string} text @param {string} address */
export async function share(name, text, address) {
  const whole = `${text} ${address}`;
  try {
    await navigator.share({ text: whole });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) await copyLink(name, whole);
  }
}

/** @param {string} text */
function copyByCommand(text) {
  const focused = document.activeElement;
  const source = h("textarea", { class: "visually-hidden", readonly: true }, text);
  document.body.append(source);
  source.select();
  const copied = document.execCommand("copy");
  source.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {string} name @param {string} address */
function linkBox(name, address) {
  const box = h("input", { type: "text", readonly: true, value: address, "aria-label": name });
  box.addEventListener("focus", () => box.select());
  return box;
}

/** A link in full, with a button that copies it. @param {string} name @param {string} address @param {string} help */
export function linkField(name, address, help) {
  const copy = button([icon("link"), "Copy"], () => copyLink(name, address));
  copy.ariaLabel = `Copy ${name.toLowerCase()}`;
  return h(
    "div",
    "field",
    h("strong", {}, name),
    h("div", "joined", linkBox(name, address), copy),
    h("p", "help", help),
  );
}
