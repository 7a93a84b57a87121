/** Who is raced when no person is waiting: a ghost, or else the sparring bot. The server fits each to the player's speed. */

import { me } from "../../platform/app/session.js";
import { getGhostOffer, getLobby } from "../../platform/net/api.js";
import { Refusal } from "../../platform/net/refusal.js";
import { raceGhost, spar } from "../setup/races.jsx";

/** With the countdown, a race then starts within 10 s. */
const WAIT_IN_COMPANY_MS = 4000;
/** The count of players is a little old, so the server is given two rounds of pairing even so. */
const WAIT_ALONE_MS = 600;

/** How long a person is worth waiting for. Ask before a stranger becomes a player, or the count may be of them. */
export async function worthWaitingMs() {
  const online = await getLobby("").then(
    (lobby) => lobby.online,
    () => 0,
  );
  return online > (me().player ? 1 : 0) ? WAIT_IN_COMPANY_MS : WAIT_ALONE_MS;
}

/** @param {string} rules @param {AbortSignal} signal @returns False if there is nobody to stand in. */
export async function raceStandIn(rules, signal) {
  try {
    const { ghost } = await getGhostOffer(rules);
    if (signal.aborted) return;
    if (ghost) return await raceGhost(ghost.race, signal, ghost.seat);
  } catch (error) {
    // A ghost that cannot be had is no reason to go without a race.
    if (!(error instanceof Refusal && me().server.bots)) throw error;
  }
  if (!me().server.bots) return false;
  if (!signal.aborted) await spar(signal, rules);
}
