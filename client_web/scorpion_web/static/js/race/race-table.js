/** The table of a game on the server. */

import { borrowBanner } from "../app/connection-banner.js";
import { onReturn } from "../app/lifetime.js";
import { me, publicLink } from "../app/session.js";
import { dayChanges, today } from "../app/today.js";
import { getHistory, getRecord } from "../net/api.js";
import { socket } from "../net/socket.js";
import { showReactions } from "../reactions/bubbles.js";
import { reactTool } from "../reactions/picker.js";
import { isWon } from "../rules/board.js";
import { openNewDeal } from "../setup/solo.js";
import { table } from "../table/table.js";
import { afterGame, afterGameFacts, hasReview } from "./after-game.js";

/** @import { RaceFeed } from "./feed.js" */

/** @param {RaceFeed} feed @param {AbortSignal} signal */
export function raceTable(feed, signal) {
  const { race, mode, seats } = feed.race;
  const newDeal = () => {
    // A win that is still on its way must not be given up.
    const open = mode === "solo" && !feed.race.result && feed.own && !isWon(feed.own.game.board);
    openNewDeal(signal, open ? race : undefined, feed.race.unranked === "practice");
  };
  const isDuel = mode === "friend" || mode === "quick";
  if (isDuel) showReactions(socket, race, () => feed.race.seats.map(({ player }) => player), signal);
  // Only the server can say what midnight has changed for a daily game.
  if (mode === "daily") dayChanges.listen(() => feed.rejoin(), signal);
  // A snapshot does not say when a game ended, so the day is known only if it ended here.
  /** @type {string | null} */
  let endedOn = null;
  if (!feed.race.result)
    feed.changes.listen(({ result }) => {
      if (result) endedOn ??= today();
    }, signal);
  // Nor does it say whether the game has been voided since.
  let voided = false;
  async function checkVoided() {
    if (feed.race.result && feed.race.result.reason !== "aborted")
      voided = await isVoided(feed.race).catch(() => voided);
  }
  checkVoided();
  onReturn(checkVoided, signal);
  const options = {
    afterGame: () => afterGame(feed, { endedToday: endedOn === today(), voided }, signal),
    afterGameFacts: () => [afterGameFacts(feed), today(), voided],
    newDeal: seats.length === 1 ? newDeal : undefined,
    watchLink: mode === "daily" ? undefined : publicLink(`/race/${race}`),
    tools: isDuel ? [reactTool({ race })] : [],
    banner: borrowBanner(signal),
  };
  return table(feed, options, signal);
}

/** Today's daily game has no record yet, but is in its player's history. @param {import("../net/protocol.js").Race} game */
async function isVoided(game) {
  if (hasReview(game)) return (await getRecord(game.race)).voided;
  const { games } = await getHistory(me().player?.id ?? "", null);
  return games.some(({ race, voided }) => voided && race === game.race);
}
