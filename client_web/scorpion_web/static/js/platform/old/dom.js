import { fill } from "../ui/dom.js";

export { fill, h, setText, svg } from "../ui/dom.js";

/**
 * @typedef {import("../ui/dom.js").Child} Child
 * @typedef {import("../ui/dom.js").Attributes} Attributes
 */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only if the facts it shows have changed, so that no button vanishes under a finger.
 * @param {HTMLElement} element @param {unknown} facts @param {() => Child} build
 */
export function refill(element, facts, build) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, build());
  if (!focused || focused.isConnected) return;
  const twin = [...element.querySelectorAll("a, button")].find(
    (it) => it.textContent === focused.textContent,
  );
  (twin instanceof HTMLElement ? twin : element).focus({ preventScroll: true });
}
