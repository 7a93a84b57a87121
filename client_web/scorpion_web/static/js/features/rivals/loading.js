/** What the server says of the player's rivals, asked for again whenever it tells of a change. */

import { whenStale } from "../../platform/app/live.js";
import { me } from "../../platform/app/session.js";
import { onceAfter } from "../../platform/base/lifetime.js";
import { socket } from "../../platform/net/socket.js";
import { useLoad, useWhile } from "../../platform/ui/hooks.js";

/** However many rivals come and go, the server is asked only this often. */
const PAUSE_MS = 500;

/**
 * Loads nothing for a visitor who is no player yet.
 * @template T @param {(player: import("../../platform/net/protocol.js").Player) => Promise<T>} ask @param {unknown[]} inputs
 */
export function useRivalry(ask, inputs = []) {
  const { player } = me();
  const load = useLoad(async () => player && ask(player), [player?.id, ...inputs]);
  useWhile(
    (signal) => {
      if (!player) return;
      socket.follow("rivals", signal);
      whenStale(onceAfter(PAUSE_MS, load.reload, signal), signal);
    },
    [player?.id],
  );
  return load;
}
