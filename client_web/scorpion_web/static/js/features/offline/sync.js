/** Whenever the server can be reached, sends it the finished offline games and refills the stock of deals. */

import {
  ensurePlayer,
  isOffline,
  loadSession,
  me,
  recheckSession,
  sessionChanges,
} from "../../platform/app/session.js";
import { serverNow } from "../../platform/app/today.js";
import { install } from "../../platform/base/installation.js";
import { onReturn } from "../../platform/base/lifetime.js";
import { post } from "../../platform/net/api.js";
import { explain, Refusal } from "../../platform/net/refusal.js";
import { socket } from "../../platform/net/socket.js";
import { language } from "../../platform/text/language.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { gamesOf, noteVisitor, offlineGameChanges, sentOffline, unsentOffline } from "./games.js";
import { reportOf } from "./report.js";
import { refillStock } from "./stock.js";

const RETRY_MS = 15_000;
/** The server deals a new batch every five minutes. */
const REFILL_PAUSE_MS = 60_000;

let isSyncing = false;
let refilledAt = -Infinity;

export async function prepareForOffline() {
  sessionChanges.listen(noteVisitor);
  if (!(await install(language))) return;
  setInterval(() => document.hidden || sync(), RETRY_MS);
  addEventListener("online", sync);
  onReturn(sync);
  socket.outages.listen((lost) => lost || sync());
  sessionChanges.listen(() => isOffline() || sync());
  offlineGameChanges.listen(sync);
  sync();
}

async function sync() {
  if (isSyncing) return;
  isSyncing = true;
  try {
    // After an upgrade, the session that was last known may be the only word of its guest.
    noteVisitor(await loadSession());
    if (isOffline()) await recheckSession();
    if (isOffline()) return;
    await sendGames();
    if (performance.now() - refilledAt < REFILL_PAUSE_MS) return;
    await refillStock();
    refilledAt = performance.now();
  } catch (error) {
    // After a refusal, or no answer, the next attempt takes up what is left.
    if (!(error instanceof Refusal)) throw error;
  } finally {
    isSyncing = false;
  }
}

async function sendGames() {
  while (gamesOf(unsentOffline, me().player).length) {
    await ensurePlayer();
    const { player } = me();
    const [game] = gamesOf(unsentOffline, player);
    if (!game || !player) return;
    // If the reply is lost, no other player may send it again.
    unsentOffline.set(game.id, { ...game, player: player.id });
    try {
      const reply = await post("offline/games", reportOf(game, serverNow() - Date.now()), player);
      sentOffline.set(game.id, reply.race);
    } catch (error) {
      if (!(error instanceof Refusal) || !["bad_message", "too_large"].includes(error.code)) throw error;
      toast(t("offline-refused", { why: explain(error) }));
    }
    unsentOffline.delete(game.id);
    offlineGameChanges.emit();
  }
}
