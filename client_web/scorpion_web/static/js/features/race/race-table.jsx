/** The table of a game on the server. */

import { table } from "../../game/table/table.jsx";
import { borrowBanner } from "../../platform/app/connection-banner.jsx";
import { navigate } from "../../platform/app/router.jsx";
import { me, publicLink } from "../../platform/app/session.js";
import { dayChanges, today } from "../../platform/app/today.js";
import { onReturn } from "../../platform/base/lifetime.js";
import { getHistory, getRecord } from "../../platform/net/api.js";
import { socket } from "../../platform/net/socket.js";
import { toNode, toView } from "../../platform/old/bridge.js";
import { confirmFirst, menuEntry } from "../../platform/old/dialog.js";
import { useMade } from "../../platform/ui/hooks.js";
import { isWon } from "../../rules/board.js";
import { Reactions } from "../reactions/bubbles.jsx";
import { ReactButton } from "../reactions/picker.jsx";
import { openNewDeal } from "../setup/solo.jsx";
import { afterGame, afterGameFacts, hasReview } from "./after-game.jsx";

/** @import { RaceFeed } from "./feed.js" */

const REVIEW_QUESTION = {
  title: "Give up this game?",
  text: "The review shows every card, so the game ends first. You can then play on from any move, unranked.",
  yes: "Give up and review",
};

/** @param {{feed: RaceFeed}} props */
export const RaceTable = ({ feed }) => useMade((signal) => toView(raceTable(feed, signal)));

/** @param {RaceFeed} feed @param {AbortSignal} signal */
function raceTable(feed, signal) {
  const { race, mode, seats } = feed.race;
  // A win that is still on its way must not be given up.
  const mayGiveUp = () => mode === "solo" && !feed.race.result && feed.own && !isWon(feed.own.game.board);
  const endAndReview = () => {
    feed.resign();
    feed.changes.listen(({ result }) => result && navigate(`/review/${race}`), signal);
  };
  const review = () => confirmFirst(REVIEW_QUESTION, endAndReview);
  const newDeal = () =>
    openNewDeal(
      signal,
      mayGiveUp() ? { id: race, endAndReview } : undefined,
      feed.race.unranked === "practice",
    );
  const isDuel = mode === "friend" || mode === "quick";
  if (isDuel)
    document.body.append(
      toNode(
        <Reactions
          connection={socket}
          id={race}
          players={() => feed.race.seats.map(({ player }) => player)}
        />,
        signal,
      ),
    );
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
    review: mode === "solo" ? review : undefined,
    menu: () => [mayGiveUp() && menuEntry("flag", REVIEW_QUESTION.yes, review)],
    watchLink: mode === "daily" ? undefined : publicLink(`/race/${race}`),
    tools: isDuel ? [toNode(<ReactButton tool audience={{ race }} />)] : [],
    banner: toNode(borrowBanner(signal), signal),
  };
  return table(feed, options, signal);
}

/** Today's daily game has no record yet, but is in its player's history. @param {import("../../platform/net/protocol.js").Race} game */
async function isVoided(game) {
  if (hasReview(game)) return (await getRecord(game.race)).voided;
  const { games } = await getHistory(me().player?.id ?? "", null);
  return games.some(({ race, voided }) => voided && race === game.race);
}
