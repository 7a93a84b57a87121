/** The big screen while no round is on. */

import { h, refill, setText } from "../../platform/old/dom.js";
import { playerName } from "../../platform/old/parts.js";
import { count, dotted, duration } from "../../platform/text/format.js";
import { Lanes } from "../party/lanes.jsx";
import { podium, podiumFacts } from "../party/podium.jsx";
import * as state from "../party/state.js";
import { paged } from "./paging.js";

/**
 * @import { Party } from "../../platform/net/party-protocol.js"
 * @import { PartyFeed } from "../party/feed.js"
 * @import { Lane } from "../party/lanes.jsx"
 * @typedef {{element: HTMLElement, update: () => {title: string, detail?: string, clock?: string}}} Scene
 *   `update` gives the words of the screen's heading.
 */

const MOST_NAMES = 40;

/** Lanes in as many columns as the screen's shape allows. @param {number} depth The most in a column. */
export function screenLanes(depth) {
  const lanes = new Lanes();
  const openedAt = performance.now();
  /** @param {Lane[]} all */
  const show = (all) => {
    const columns = all.length > depth && innerWidth > innerHeight ? 2 : 1;
    lanes.show(paged(all, columns * depth, performance.now() - openedAt), columns);
  };
  return { element: h("div", "screen-lanes", lanes.element), show };
}

/** @param {PartyFeed} feed */
const clockOf = ({ nextRoundInMs }) => (nextRoundInMs ? duration(nextRoundInMs + 999) : undefined);

/** @param {PartyFeed} feed @returns {Scene} */
export function gatheringScene(feed) {
  const [tally, names, next] = [h("h2"), h("ul", "names"), h("p")];
  return {
    element: h("div", "gathered", tally, names, next),
    update() {
      const { party } = feed;
      const players = state.playersOf(party);
      // Whoever has just scanned the code looks for their own name.
      const latest = players.slice(-MOST_NAMES).reverse();
      setText(tally, players.length ? count(players.length, "player") : "Nobody is here yet");
      names.classList.toggle("many", latest.length > MOST_NAMES / 3);
      refill(names, [players.length, latest.map(({ player, away }) => [player, away])], () => [
        latest.map(({ player, away }) => h("li", away ? "idle" : "", playerName(player))),
        players.length > latest.length && h("li", {}, `and ${players.length - latest.length} more`),
      ]);
      setText(next, state.waitingText(feed));
      return { title: state.partyName(party), clock: clockOf(feed) };
    },
  };
}

/** @param {PartyFeed} feed @returns {Scene} */
export function tableScene(feed) {
  const lanes = screenLanes(10);
  return {
    element: lanes.element,
    update() {
      const { party } = feed;
      lanes.show(tableLanes(party));
      const detail = state.waitingText(feed);
      return { title: state.lastRoundText(party), detail, clock: clockOf(feed) };
    },
  };
}

/** @param {PartyFeed} feed @returns {Scene} */
export function podiumScene(feed) {
  const best = h("div", "best");
  const lanes = screenLanes(10);
  return {
    element: h("div", "honours", best, lanes.element),
    update() {
      const { party } = feed;
      const isScored = state.hasScores(party);
      const rest = isScored ? tableLanes(party).slice(3) : [];
      refill(best, podiumFacts(party), () => isScored && podium(party));
      lanes.element.hidden = rest.length === 0;
      best.classList.toggle("alone", rest.length === 0);
      lanes.show(rest);
      const detail = dotted(state.partyName(party), count(party.round, "round"));
      return { title: state.outcomeText(party), detail };
    },
  };
}

/** @param {Party} party @returns {Lane[]} */
function tableLanes(party) {
  const ranked = party.members.filter(({ rank }) => rank !== null);
  const most = party.format === "wins" ? party.target : Math.max(1, ...ranked.map(({ points }) => points));
  const isKnockout = party.format === "knockout";
  const isOver = party.status === "finished";
  return ranked.map((member) => {
    const { player, rank, last, out, out_in, gone } = member;
    const score = state.scoreOf(party, member);
    const survived = out_in === null ? party.round : Math.max(0, out_in - 1);
    const gain = !isOver && party.format === "points" && last?.points ? `+${last.points} → ` : "";
    return {
      key: player.id,
      place: String(rank),
      player,
      percent: 100 * (isKnockout ? survived / party.round : score / most),
      figure: dotted(gone && "Gone", isKnockout ? state.scoreText(party, member) : `${gain}${score}`),
      look: (out || gone) && !isOver ? "idle" : rank === 1 ? "leading" : "",
    };
  });
}
