/** The games dealt on this device. Each is open, then unsent, and at last only the id that the server gave it. */

import { Channel } from "../app/channel.js";
import { Memory } from "../app/memory.js";
import { LocalGame } from "../local/local-game.js";
import { dealtPosition } from "../local/position.js";
import { dealOf } from "../rules/seeds.js";

/**
 * @import { Log } from "../local/local-game.js"
 * @import { Rules } from "../rules/board.js"
 *
 * @typedef {object} OfflineGame
 * @property {string} id @property {Rules} rules @property {string} seed
 * @property {string | null} grade Null unless the deal is from the stock, and so proved.
 * @property {string | null} player Whose history it joins. Null if nobody had a session.
 * @property {Log} log
 */

export const offlineGameChanges = new Channel();

/** @type {Memory<OfflineGame>} */
export const openOffline = new Memory("localStorage", "offline-open", 100);
/** @type {Memory<OfflineGame>} */
export const unsentOffline = new Memory("localStorage", "offline-unsent", 500);
/** @type {Memory<string>} */
export const sentOffline = new Memory("localStorage", "offline-sent", 100);

/** @param {Memory<OfflineGame>} games @param {{id: string} | null} player */
export const gamesOf = (games, player) =>
  games.values().filter((game) => game.player === null || game.player === player?.id);

/** The game as a source for the table, which stores each change before it shows. @param {OfflineGame} game */
export function resume(game) {
  const { id, rules, seed, grade, log } = game;
  const terms = { race: id, grade, proved: grade !== null, unranked: /** @type {const} */ ("offline") };
  const local = new LocalGame(dealtPosition(rules, dealOf(seed)), { terms, log });
  local.changes.listen(() => {
    if (!local.isOver) return openOffline.set(id, { ...game, log: local.log });
    if (local.log.actions.length) unsentOffline.set(id, { ...game, log: local.log });
    openOffline.delete(id);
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

/** @param {string} player */
export function forgetOfflineGames(player) {
  for (const games of [openOffline, unsentOffline]) {
    for (const game of games.values()) if (game.player === player) games.delete(game.id);
  }
}
