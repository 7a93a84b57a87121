/** Where the visitor was on each page of the tab's history, so that Back and reload return there. */

import { Memory } from "../base/memory.js";

/** @typedef {Record<string, number | undefined>} Place */

/** @type {Memory<Place>} */
const places = new Memory("sessionStorage", "places", 50);

/** The current entry's place. What is written to it is kept when the visit ends. @param {AbortSignal} signal */
export function currentPlace(signal) {
  const key = history.state?.key ?? String(Math.random());
  history.replaceState({ ...history.state, key }, "");
  const place = places.get(key) ?? {};
  const keep = () => places.set(key, { ...place, scroll: scrollY });
  signal.addEventListener("abort", keep);
  addEventListener("pagehide", keep, { signal });
  return place;
}
