/** The big screen during a round: the lanes, and the leaders' boards or, if it is blind, the milestones. */

import { isBlindSpectator, milestones } from "../../game/table/milestones.js";
import { readClock } from "../../game/table/standings.js";
import { watchedBoard } from "../../game/table/watched-board.jsx";
import { h, refill } from "../../platform/old/dom.js";
import { playerName } from "../../platform/old/parts.js";
import { count, dotted, duration } from "../../platform/text/format.js";
import { gameTerms, isSeries } from "../../platform/text/names.js";
import { lanesOf } from "../party/lanes.jsx";
import { Spotlight } from "../party/spotlight.js";
import { roundName, seriesScore } from "../party/state.js";
import { RaceFeed } from "../race/feed.js";
import { savedGames } from "../race/saved-games.js";
import { screenLanes } from "./scenes.jsx";

/**
 * @import { PartyFeed } from "../party/feed.js"
 * @import { Connection } from "../race/feed.js"
 * @import { Part } from "../../game/table/source.js"
 * @import { Scene } from "./scenes.jsx"
 */

const BOARDS = 2;
/** With no more lanes than this, the boards stand side by side below them. */
const FEW_SEATS = 4;

/** @param {Connection} connection @param {PartyFeed} party @param {AbortSignal} signal @returns {Scene} */
export function roundScene(connection, party, signal) {
  const feed = new RaceFeed(connection, savedGames, party.party.race ?? "", signal);
  const lanes = screenLanes(12);
  const [boards, countdown] = [h("div", "screen-boards"), h("div", "screen-countdown")];
  const element = h("div", "racing", lanes.element, boards, countdown);
  /** @type {{spotlight: Spotlight | null, parts: Part[]} | null} */
  let shown = null;

  function draw() {
    const { race } = feed;
    if (!shown) {
      const spotlight = isBlindSpectator(race) ? null : new Spotlight(feed, BOARDS);
      const leaders = spotlight?.seats.map((_, slot) => namedBoard(feed, () => spotlight.seats[slot]));
      shown = { spotlight, parts: leaders ?? [milestones(feed)] };
      boards.append(...shown.parts.map((part) => part.element));
      element.classList.toggle("few", spotlight !== null && race.seats.length <= FEW_SEATS);
    }
    shown.spotlight?.update();
    for (const part of shown.parts) part.update();
    lanes.show(lanesOf(race));
    const seconds = race.status === "countdown" && Math.max(1, Math.ceil(-feed.clockMs / 1000));
    refill(countdown, seconds, () => seconds && h("div", "countdown", seconds));
  }
  feed.changes.listen(draw, signal);

  return {
    element,
    update() {
      const title = dotted(roundName(party.party), isSeries(party.party) && seriesScore(party.party));
      if (!shown) return { title };
      draw();
      const detail = dotted(count(feed.race.seats.length, "racer"), gameTerms(feed.race));
      return { title, detail, clock: duration(readClock(feed).ms) };
    },
  };
}

/** @param {RaceFeed} feed @param {() => number} whose @returns {Part} */
function namedBoard(feed, whose) {
  const name = h("h2");
  const board = watchedBoard(feed, whose);
  return {
    element: h("div", "screen-board", name, board.element),
    update() {
      const { player } = feed.race.seats[whose()];
      refill(name, player, () => player && playerName(player));
      board.update();
    },
  };
}
