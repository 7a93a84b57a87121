/** Draws the page that the address names, and keeps Back, Forward and reload working. */

import { Channel } from "../base/channel.js";
import { onReturn } from "../base/lifetime.js";
import { explain, needsConnection } from "../net/refusal.js";
import { button, link } from "../old/controls.js";
import { closeDialogs } from "../old/dialog.js";
import { loading, message } from "../old/states.js";
import { isolated } from "../text/format.js";
import { toast } from "../ui/announce.js";
import { currentPlace } from "./places.js";
import { banChanges, loadSession, playerLosses } from "./session.js";
import { setTitle } from "./title.js";

/**
 * @typedef {object} Visit
 * @property {string} id The second part of an address such as `/race/{id}`.
 * @property {URLSearchParams} query
 * @property {import("./places.js").Place} place What the page writes here, it finds again after Back or a reload.
 * @property {AbortSignal} signal Aborted when the visitor leaves the page.
 *
 * @typedef {(visit: Visit) => Node | Promise<Node>} Page
 * @typedef {Record<string, () => Promise<{page: Page}>>} Routes What loads the page of each address.
 */

export const navigations = new Channel();

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Routes} */
let routes = {};
/** @type {(player: import("../net/protocol.js").Player) => HTMLElement} */
let pageOfTheBanned;
let visit = new AbortController();

/** @param {string} address @param {{replace?: boolean, state?: object}} [options] */
export function navigate(address, { replace = false, state } = {}) {
  const same = new URL(address, location.href).href === location.href;
  history[replace || same ? "replaceState" : "pushState"](state ?? null, "", address);
  redraw();
}

/** @param {Routes} known @param {typeof pageOfTheBanned} banned Drawn for a banned player, in place of any page. */
export function startRouter(known, banned) {
  routes = known;
  pageOfTheBanned = banned;
  banChanges.listen(({ player }) => {
    redraw();
    if (!player?.banned) toast("Your ban is lifted.");
  });
  history.scrollRestoration = "manual";
  playerLosses.listen(({ player }) => {
    redraw();
    toast(player ? `You are now signed in as ${isolated(player.name)}.` : "You have been signed out.");
  });
  addEventListener("popstate", redraw);
  document.addEventListener("click", followLink);
  draw();
}

/** Draws the current address afresh. */
export function redraw() {
  closeDialogs();
  // A screen reader would otherwise be left on an element that is about to go.
  main.focus({ preventScroll: true });
  draw();
}

/**
 * Redraws the page if, on a return to the tab, what it was drawn from has changed.
 * @template T @param {T} shown @param {() => Promise<T>} load @param {AbortSignal} signal
 */
export function redrawIfStale(shown, load, signal) {
  onReturn(async () => {
    const fresh = await load().catch(() => shown);
    if (!signal.aborted && JSON.stringify(fresh) !== JSON.stringify(shown)) redraw();
  }, signal);
}

async function draw() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const place = currentPlace(signal);
  setTitle(null);
  main.replaceChildren(loading());
  navigations.emit();
  const content = await build(place, signal).catch(failure);
  if (signal.aborted) return;
  main.replaceChildren(content);
  scrollTo(0, place.scroll ?? 0);
}

/** @param {Visit["place"]} place @param {AbortSignal} signal */
async function build(place, signal) {
  const [, section = "", id = "", ...rest] = location.pathname.replace(/\/+$/, "").split("/");
  const load = routes[[`/${section}`, ...(id ? ["{id}"] : []), ...rest].join("/")];
  const [module, { player }] = await Promise.all([load?.().catch(missingChunk), loadSession()]);
  if (signal.aborted) return loading();
  if (player?.banned) return pageOfTheBanned(player);
  if (module) return module.page({ id, query: new URLSearchParams(location.search), place, signal });
  setTitle("Page not found");
  return message(
    "Nothing under this rock",
    "There is no page at this address.",
    link("/", "Go to the lobby", "primary"),
  );
}

/** `first-paint.js` then fetches the server's version, if it can. @returns {never} */
function missingChunk() {
  dispatchEvent(new Event("missingfile"));
  throw needsConnection("This page");
}

/** @param {unknown} error */
function failure(error) {
  // A full reload, since a browser never asks again for a module that once failed to load.
  const retry = button("Try again", () => location.reload(), "primary");
  return message("This page did not load", explain(error), retry);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const anchor = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!anchor || modified || anchor.origin !== location.origin || anchor.hasAttribute("download")) return;
  event.preventDefault();
  navigate(anchor.href);
}
