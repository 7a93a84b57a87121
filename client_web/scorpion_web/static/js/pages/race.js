/** A race's address shows its waiting room, then its table, or else why neither is to be had. */

import { within } from "../app/lifetime.js";
import { navigate } from "../app/router.js";
import { ensurePlayer } from "../app/session.js";
import { socket } from "../net/socket.js";
import { raiseAlerts } from "../race/alerts.js";
import { calledOffPage, noSeatPage, refusedPage } from "../race/closed-doors.js";
import { followRace } from "../race/follow.js";
import { warnBeforeLeaving } from "../race/leave-warning.js";
import { raceTable } from "../race/race-table.js";
import { Readiness } from "../race/readiness.js";
import { waitingRoom } from "../race/waiting-room.js";
import { toast } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { loading } from "../ui/states.js";

/**
 * @import { Visit } from "../app/router.js"
 * @import { Race } from "../net/protocol.js"
 * @import { RaceFeed } from "../race/feed.js"
 */

/** @param {Visit} visit */
export async function page({ id, query, signal }) {
  const invite = query.get("invite");
  if (invite) await ensurePlayer();
  const feed = followRace(id, invite, signal);
  const readiness = new Readiness(feed, history.state?.rematch === true, signal);
  /** @satisfies {Record<string, (signal: AbortSignal) => HTMLElement>} */
  const scenes = {
    calledOff: () => calledOffPage(feed.race),
    noSeat: () => noSeatPage(feed.race),
    fetchingBot: () => loading("Seating your opponent…"),
    waiting: (life) => waitingRoom(feed, readiness, life),
    table: (life) => raceTable(feed, life),
  };

  const frame = h("div", "frame", loading("Finding the table…"));
  let scene = within(signal);
  let shown = "";
  feed.changes.listen((race) => {
    const name = sceneOf(race, invite !== null);
    // Signing out in another tab turns a player into a spectator.
    if (shown === `${name} ${race.you}`) return;
    shown = `${name} ${race.you}`;
    scene.abort();
    scene = within(signal);
    frame.replaceChildren(scenes[name](scene.signal));
  }, signal);
  feed.refusals.listen(
    (refusal) => (shown ? toast(refusal.message) : frame.replaceChildren(refusedPage(refusal))),
    signal,
  );
  feed.losses.listen(toast, signal);
  warnBeforeLeaving(feed, signal);
  raiseAlerts(feed, signal);
  followRematch(feed, signal);
  followQueue(signal);
  return frame;
}

/** @param {Race} race @param {boolean} invited */
function sceneOf({ status, result, you, mode }, invited) {
  if (result?.reason === "aborted") return "calledOff";
  if (invited && you === null) return "noSeat";
  if (status !== "waiting") return "table";
  return mode === "bot" || mode === "ghost" ? "fetchingBot" : "waiting";
}

/** The server puts a player back in the queue when their partner backs out of the countdown. @param {AbortSignal} signal */
function followQueue(signal) {
  socket.messages.listen((message) => {
    if (message.type !== "seeking") return;
    const query = message.rated ? "?rated" : message.rules ? `?rules=${message.rules}` : "";
    navigate(`/quick-match${query}`, { replace: true });
    toast("Your opponent backed out. You keep your place.");
  }, signal);
}

/** Takes a racer to a rematch agreed while they are here. Coming Back later leaves them be. @param {RaceFeed} feed @param {AbortSignal} signal */
function followRematch(feed, signal) {
  let awaited = false;
  feed.changes.listen(({ next, you }) => {
    if (next && awaited) navigate(`/race/${next}`, { state: { rematch: true } });
    awaited = !next && you !== null;
  }, signal);
}
