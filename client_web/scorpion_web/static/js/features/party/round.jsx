/** A round on the party's page: the viewer's own table while they play, and otherwise the others' boards. */

import { hasSolved } from "../../game/table/field.js";
import { readClock } from "../../game/table/standings.js";
import { table } from "../../game/table/table.jsx";
import { borrowBanner } from "../../platform/app/connection-banner.jsx";
import { pauseReminders } from "../../platform/app/reminders.js";
import { me } from "../../platform/app/session.js";
import { after, within } from "../../platform/base/lifetime.js";
import { toNode } from "../../platform/old/bridge.js";
import { button } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";
import { loading } from "../../platform/old/states.js";
import { dotted, duration } from "../../platform/text/format.js";
import { isSeries } from "../../platform/text/names.js";
import { racerName } from "../../platform/text/results.js";
import { toast } from "../../platform/ui/announce.js";
import { raiseAlerts } from "../race/alerts.js";
import { followRace } from "../race/follow.js";
import { warnBeforeLeaving } from "../race/leave-warning.js";
import { ReactButton } from "../reactions/picker.jsx";
import { beatMyTimeIfSolved } from "../tries/beat-my-time.jsx";
import { fieldParts } from "./field-parts.jsx";
import { partyEntries } from "./menu.jsx";
import { roundName, seriesScore } from "./state.js";
import { watchView } from "./watch-view.jsx";

/**
 * @import { RaceFeed } from "../race/feed.js"
 * @import { TableOptions } from "../../game/table/old/source.js"
 * @import { PartyFeed } from "./feed.js"
 */

/** Long enough to see one's own win. */
const CELEBRATION_MS = 2500;

/** @param {PartyFeed} party @param {string} id The round's race. @param {() => void} moveOn @param {AbortSignal} signal */
export function roundView(party, id, moveOn, signal) {
  const feed = followRace(id, signal);
  const element = h("div", "frame", loading("Dealing…"));
  let scene = within(signal);
  /** @type {{isTable: boolean, you: number | null} | null} */
  let shown = null;
  let isCelebrating = false;

  /** @param {boolean} isTable */
  function show(isTable) {
    shown = { isTable, you: feed.race.you };
    scene.abort();
    scene = within(signal);
    const options = optionsOf(party, feed, moveOn, scene.signal);
    element.replaceChildren(
      isTable ? roundTable(feed, options, scene.signal) : watchView(party, feed, options, scene.signal),
    );
  }

  feed.changes.listen(({ you, seats, result }) => {
    pauseReminders(feed.isRacing);
    const isTable = seats.length === 2 || (you !== null && seats[you].place === null);
    if (shown?.you !== you) return show(isTable);
    if (isTable || !shown.isTable || result || isCelebrating) return;
    isCelebrating = true;
    after(hasSolved(seats[you ?? 0]) ? CELEBRATION_MS : 0, () => feed.race.result || show(false), signal);
  }, signal);
  signal.addEventListener("abort", () => pauseReminders(false));
  feed.refusals.listen(({ message }) => toast(message), signal);
  feed.losses.listen(toast, signal);
  warnBeforeLeaving(feed, signal);
  raiseAlerts(feed, signal);
  explainLastStretch(feed, signal);
  return { element, hasResultCard: () => shown?.isTable === true && feed.race.result?.reason !== "aborted" };
}

/** The first win cuts the clock short, and those who play on are told why. @param {RaceFeed} feed @param {AbortSignal} signal */
function explainLastStretch(feed, signal) {
  const life = within(signal);
  feed.changes.listen(({ seats }) => {
    const winner = seats.find(({ place }) => place === 1);
    if (!winner) return;
    life.abort();
    if (feed.isRacing)
      toast(`${racerName(winner)} has solved it. You have ${duration(readClock(feed).ms)} left.`);
  }, life.signal);
}

/** @param {PartyFeed} party @param {RaceFeed} feed @param {() => void} moveOn @param {AbortSignal} signal @returns {TableOptions} */
function optionsOf(party, feed, moveOn, signal) {
  // The title has no room for names, so a watcher's score is in the order of the boards.
  const nearPlayer = feed.race.seats[feed.race.you ?? 0].player?.id;
  const score = (/** @type {string | undefined} */ reader) =>
    isSeries(party.party) && seriesScore(party.party, reader);
  const name = roundName(party.party);
  const isCounted = () => party.party.status !== "racing";
  return {
    get title() {
      return dotted(score(nearPlayer), name);
    },
    banner: toNode(borrowBanner(signal), signal),
    tools: [toNode(<ReactButton tool audience={{ party: party.id }} />)],
    menu: () => partyEntries(party, signal),
    afterGame: () => ({
      note: isCounted() && isSeries(party.party) && `The score is ${score(me().player?.id)}.`,
      steps: [button("Continue", moveOn, "primary"), toNode(beatMyTimeIfSolved(feed.race))],
    }),
    afterGameFacts: isCounted,
  };
}

/** @param {RaceFeed} feed @param {TableOptions} options @param {AbortSignal} signal */
function roundTable(feed, options, signal) {
  const { seats, boards } = feed.race;
  if (seats.length === 2) return table(feed, options, signal);
  const element = table(feed, { ...options, ...fieldParts(feed, signal) }, signal);
  element.classList.add("crowded", boards);
  return element;
}
