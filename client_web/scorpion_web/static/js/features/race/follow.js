/** Ties race feeds to the tab: its socket, its storage and its timers. A feed with unsent moves outlives its page. */

import { reportStall } from "../../platform/app/connection-banner.jsx";
import { every, onReturn } from "../../platform/base/lifetime.js";
import { socket } from "../../platform/net/socket.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { openDialog } from "../../platform/ui/dialog.jsx";
import { RaceFeed } from "./feed.js";
import { hasUnsavedMoves, racesWithUnsentMoves, savedGames } from "./saved-games.js";

/** A racer's absence counts from the last that the server heard of them. */
const PING_MS = 3000;

/** The races that a page follows. @type {Set<string>} */
const onPage = new Set();
/** The races that are followed only until their moves are stored. @type {Map<string, AbortController>} */
const deliveries = new Map();
let hasWarned = false;

/** While the server answers, a move is at risk only for a moment, so this waits until it does not. */
function warnOfUnsavedMoves() {
  if (hasWarned || !hasUnsavedMoves()) return;
  hasWarned = true;
  openDialog(t("race-moves-unsaved"), t("race-moves-unsaved-text"));
}
socket.outages.listen((lost) => lost && warnOfUnsavedMoves());

/** @param {string} id @param {AbortSignal} signal */
export function followRace(id, signal) {
  deliveries.get(id)?.abort();
  const feed = new RaceFeed(socket, savedGames, id, signal);
  if (signal.aborted) return feed;
  onPage.add(id);
  // The page's clock may have stood still while the device slept.
  onReturn(() => feed.rejoin(), signal);
  feed.stalls.listen(reportStall, signal);
  feed.changes.listen(() => feed.isConnected || warnOfUnsavedMoves(), signal);
  every(PING_MS, () => feed.isRacing && socket.check(), signal);
  signal.addEventListener("abort", () => {
    reportStall(false);
    onPage.delete(id);
    deliverUnsentMoves();
  });
  return feed;
}

export function deliverUnsentMoves() {
  for (const id of racesWithUnsentMoves()) if (!onPage.has(id) && !deliveries.has(id)) deliver(id);
}

/** @param {string} id */
function deliver(id) {
  const delivery = new AbortController();
  const { signal } = delivery;
  deliveries.set(id, delivery);
  signal.addEventListener("abort", () => deliveries.delete(id));
  const feed = new RaceFeed(socket, savedGames, id, signal);
  feed.changes.listen(() => feed.own?.pending.length || delivery.abort(), signal);
  feed.losses.listen(toast);
  feed.refusals.listen(({ code }) => {
    if (code === "no_such_race") savedGames.save(id, null);
    if (feed.isConnected) delivery.abort();
  }, signal);
}
