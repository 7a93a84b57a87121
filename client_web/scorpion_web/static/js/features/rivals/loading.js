/** What the server says of the player's rivals, asked for again whenever it tells of a change. */

import { me } from "../../platform/app/session.js";
import { after, onReturn } from "../../platform/base/lifetime.js";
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
      let isDue = false;
      function reload() {
        isDue = false;
        load.reload();
      }
      socket.follow("rivals", signal);
      function reloadSoon() {
        if (!isDue) after(PAUSE_MS, reload, signal);
        isDue = true;
      }
      // A new socket may have missed something, and a hidden page is not told who comes and goes.
      socket.messages.listen(
        ({ type }) => (type === "changed" || type === "welcome") && reloadSoon(),
        signal,
      );
      onReturn(reloadSoon, signal);
    },
    [player?.id],
  );
  return load;
}
