/** Keeps the tab's title current and sounds the start, for a player who is waiting in another tab. */

import { setTitle } from "../../platform/app/title.js";
import { gameName } from "../../platform/text/names.js";
import { racerName, resultText } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { announce } from "../../platform/ui/announce.js";
import { playSound } from "../../platform/ui/sound.js";

/**
 * @import { Race } from "../../platform/net/protocol.js"
 * @import { RaceFeed } from "./feed.js"
 */

/** @param {RaceFeed} feed @param {AbortSignal} signal */
export function raiseAlerts(feed, signal) {
  /** @type {{title: string, status: Race["status"]} | null} */
  let last = null;
  feed.changes.listen((race) => {
    const { status, you, seats } = race;
    const title = titleOf(race);
    setTitle(title);
    if (you !== null && seats.length > 1 && title !== last?.title) {
      const begins = status === "running" && last !== null;
      const stirs =
        status === "countdown" || (status === "waiting" && last !== null && seats[1].player !== null);
      if (begins || stirs) {
        playSound(begins ? "start" : "attention");
        announce(title);
      }
    }
    last = { title, status };
  }, signal);
}

/** @param {Race} race */
function titleOf(race) {
  const { status, result, seats, you } = race;
  if (result) return resultText(result, seats, you).headline;
  if (seats.length === 1) return gameName(race);
  if (status === "countdown") return t("race-title-starting");
  if (you === null && (status === "waiting" || seats.length > 2)) return gameName(race);
  const [firstName, secondName] = seats.slice(0, 2).map(racerName);
  if (you === null) return t("race-title-versus", { firstName, secondName });
  if (status === "running") return t("race-title-on");
  const rival = seats[1 - you];
  if (!rival.player) return t("race-title-waiting");
  return t(rival.ready ? "race-title-ready" : "race-title-here", { name: racerName(rival) });
}
