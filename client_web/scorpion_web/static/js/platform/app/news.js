/** Keeps the session up to date by what the server tells, so that no page has to keep asking. */

import { socket } from "../net/socket.js";
import { isChangingSession, knownPlayer, me, recheckSession, sessionChanges } from "./session.js";

/** However fast a player's games or inbox change, they are asked for only this often. */
const PAUSE_MS = 1000;
/** A whole server's players are told at once that news was lost, and must not all ask at once. */
const SPREAD_MS = 5000;

let isAsking = false;
let isDue = false;

export function listenForNews() {
  // A visitor who is nobody yet listens too, for the operator's notice.
  const untilKnown = new AbortController();
  sessionChanges.listen(() => {
    untilKnown.abort();
    socket.follow(null, new AbortController().signal);
  }, untilKnown.signal);
  // What came before the link opened was told to nobody. After an outage, everybody comes back at once.
  let wasLost = false;
  socket.outages.listen((lost) => {
    const isOwed = !lost && knownPlayer();
    if (isOwed && wasLost) setTimeout(recheckSession, Math.random() * SPREAD_MS);
    else if (isOwed && !isChangingSession()) recheckSession();
    wasLost = lost;
  });
  socket.messages.listen((message) => {
    if (message.type === "inbox") askSoon();
    if (message.type !== "changed" || message.what === "rivals" || message.what === "contests") return;
    // Only a player's first club is news to the session.
    if (message.what === "clubs" && me().in_clubs) return;
    if (message.what === "games" || message.what === "inbox") askSoon();
    else if (message.what !== "account") setTimeout(recheckSession, Math.random() * SPREAD_MS);
    // The tab's own change ends by asking.
    else if (!isChangingSession()) recheckSession();
  });
}

/** Keeps the session's games and parties true, which also begin and end on other devices. @param {AbortSignal} signal */
export function followOwnGames(signal) {
  socket.follow("games", signal);
  socket.outages.listen((lost) => lost && me().player && !document.hidden && askSoon(), signal);
}

async function askSoon() {
  isDue = true;
  if (isAsking) return;
  isAsking = true;
  while (isDue) {
    isDue = false;
    // Nobody will tell of this change again. While the socket is down, its own retries lead here.
    if (isChangingSession() || (!(await recheckSession()) && socket.isOpen)) isDue = true;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  isAsking = false;
}
