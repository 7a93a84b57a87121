/** A race's address shows its waiting room, then its table, or else why neither is to be had. */

import { isInQueue } from "../features/lobby/queue.js";
import { queueAddress } from "../features/lobby/seeker.js";
import { noteDeparture } from "../features/race/absence.js";
import { raiseAlerts } from "../features/race/alerts.js";
import { followRace } from "../features/race/follow.js";
import { warnBeforeLeaving } from "../features/race/leave-warning.js";
import { awaitingServer, calledOffPage, noSeatPage, refusedPage } from "../features/race/no-table.jsx";
import { raceTable } from "../features/race/race-table.jsx";
import { Readiness } from "../features/race/readiness.js";
import { attend } from "../features/race/seats.js";
import { waitingRoom } from "../features/race/waiting-room.jsx";
import { navigate } from "../platform/app/router.jsx";
import { within } from "../platform/base/lifetime.js";
import { socket } from "../platform/net/socket.js";
import { link } from "../platform/old/controls.js";
import { loading, message } from "../platform/old/states.js";
import { toast } from "../platform/ui/announce.js";

/**
 * @import { Visit } from "../platform/app/router.jsx"
 * @import { Race } from "../platform/net/protocol.js"
 * @import { RaceFeed } from "../features/race/feed.js"
 */

/** @param {Visit} visit */
export function page({ id, query, signal }) {
  const invite = query.get("invite");
  const feed = followRace(id, signal);
  attend(feed, id, signal);
  noteDeparture(feed, id, signal);
  const readiness = new Readiness(feed, { invite, isRematch: history.state?.rematch === true }, signal);
  /** @satisfies {Record<string, (signal: AbortSignal) => HTMLElement>} */
  const scenes = {
    calledOff: () => calledOffPage(feed.race),
    noSeat: () => noSeatPage(feed.race),
    fetchingBot: () => loading("Seating your opponent…"),
    round: () =>
      message(
        "This round is under way",
        "To watch it, you need the party’s link. Its result will appear here.",
        link("/", "Lobby"),
      ),
    waiting: (life) => waitingRoom(feed, readiness, life),
    table: (life) => raceTable(feed, life),
  };

  const frame = awaitingServer("Finding the table…", signal);
  let scene = within(signal);
  let shown = "";
  feed.changes.listen((race) => {
    if (race.party && !race.result) return navigate(`/party/${race.party}`, { replace: true });
    const name = sceneOf(race, invite !== null || query.has("challenge"));
    const key = `${name} ${race.you} ${name === "noSeat" && race.status}`;
    if (shown === key) return;
    shown = key;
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
  feed.changes.listen(showInviteInAddress, signal);
  return frame;
}

/** @param {Race} race @param {boolean} invited */
function sceneOf({ status, result, you, mode, seats }, invited) {
  if (result?.reason === "aborted") return "calledOff";
  if (invited && you === null && seats.every(({ player }) => player)) return "noSeat";
  if (seats.length > 2 && !result) return "round";
  if (status !== "waiting") return "table";
  return mode === "bot" || mode === "ghost" ? "fetchingBot" : "waiting";
}

/** The host's address bar works as an invite. Once the race is on, a racer's works as a watch link. @param {Race} race */
function showInviteInAddress({ you, status, invite, open }) {
  if (you === null || (status === "waiting" && !invite && !open)) return;
  const search = status === "waiting" && invite ? `?invite=${invite}` : "";
  if (location.search !== search) history.replaceState(history.state, "", location.pathname + search);
}

/** The server puts a player back in the queue when their partner backs out of the countdown. @param {AbortSignal} signal */
function followQueue(signal) {
  socket.messages.listen((message) => {
    if (message.type !== "seeking" || isInQueue()) return;
    navigate(queueAddress(message), { replace: true });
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
