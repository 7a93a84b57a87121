/** The games dealt on this device. Each is open, then unsent, and at last only the id that the server gave it. */

import { LocalGame } from "../../game/local/local-game.js";
import { dealtPosition } from "../../game/local/position.js";
import { Channel } from "../../platform/base/channel.js";
import { Memory } from "../../platform/base/memory.js";
import { dealOf } from "../../rules/seeds.js";
import { askToKeepStorage, warnOfFullStorage } from "./storage.jsx";

/**
 * @import { Log } from "../../game/local/local-game.js"
 * @import { Rules } from "../../rules/board.js"
 *
 * @typedef {object} OfflineGame
 * @property {string} id @property {Rules} rules @property {string} seed
 * @property {import("../../platform/net/protocol.js").Race["grade"]} grade Null unless the deal is from the stock, and so proved.
 * @property {string | null} player Whose history it joins. Null if nobody had a session.
 * @property {Log} log
 */

export const offlineGameChanges = new Channel();

/** @type {Memory<OfflineGame>} */
export const openOffline = new Memory("localStorage", "offline-open", Infinity, warnOfFullStorage);
/** @type {Memory<OfflineGame>} */
export const unsentOffline = new Memory("localStorage", "offline-unsent", Infinity, warnOfFullStorage);
/** @type {Memory<string>} */
export const sentOffline = new Memory("localStorage", "offline-sent", 100);

/**
 * By a guest's id, the member who has their games. While there is none, they go with whoever plays here,
 * since nobody can sign in again as a guest whose session has ended. @type {Memory<string | null>}
 */
const heirs = new Memory("localStorage", "offline-heirs", 20);

/** @param {Pick<import("../../platform/net/replies.js").Me, "player">} visitor */
export function noteVisitor({ player }) {
  if (player?.kind === "guest" && heirs.get(player.id) === undefined) heirs.set(player.id, null);
  if (player?.kind !== "member" || player.banned) return;
  for (const guest of heirs.keys()) if (heirs.get(guest) === null) heirs.set(guest, player.id);
}

/** @param {OfflineGame} game */
function ownerOf({ player }) {
  const heir = player === null ? null : heirs.get(player);
  return heir === undefined ? player : heir;
}

/** @param {Memory<OfflineGame>} games @param {{id: string} | null} player */
export const gamesOf = (games, player) =>
  games.values().filter((game) => [null, player?.id].includes(ownerOf(game)));

/** Those that only this device has. @param {{id: string} | null} player */
export const keptGames = (player) => [openOffline, unsentOffline].flatMap((games) => gamesOf(games, player));

/** The game as a source for the table, which stores each change before it shows. @param {OfflineGame} game */
export function resume(game) {
  const { id, rules, seed, grade, log } = game;
  const terms = { race: id, grade, proved: grade !== null, unranked: /** @type {const} */ ("offline") };
  const local = new LocalGame(dealtPosition(rules, dealOf(seed)), { terms, log });
  local.changes.listen(() => {
    if (!local.isOver) return openOffline.set(id, { ...game, log: local.log });
    // First, so that a full storage has room for it.
    openOffline.delete(id);
    if (local.log.actions.length) {
      unsentOffline.set(id, { ...game, log: local.log });
      askToKeepStorage();
    }
    offlineGameChanges.emit();
  });
  return local;
}

/** @param {string} id @returns {boolean} Whether it was an open game of this device. */
export function giveUpOffline(id) {
  const game = openOffline.get(id);
  if (game) resume(game).resign();
  return game !== undefined;
}

/**
 * Makes a change of session that the player's games do not outlive. Meanwhile they pass to nobody else.
 * @template T @param {string} player @param {() => Promise<T>} change
 */
export async function leavingOfflineGames(player, change) {
  for (const games of [openOffline, unsentOffline]) {
    for (const game of gamesOf(games, null)) games.set(game.id, { ...game, player });
  }
  const before = heirs.get(player);
  heirs.set(player, player);
  const outcome = await change().catch((error) => {
    if (before === null) heirs.set(player, null);
    throw error;
  });
  for (const games of [openOffline, unsentOffline]) {
    for (const game of games.values()) if (ownerOf(game) === player) games.delete(game.id);
  }
  return outcome;
}
