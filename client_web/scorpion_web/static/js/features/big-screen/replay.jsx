/** The last round's best game, replayed beside the table or the podium. */

import { BoardView } from "../../game/board/board-view.js";
import { after, within } from "../../platform/base/lifetime.js";
import { getRecord } from "../../platform/net/api.js";
import { isPassing } from "../../platform/net/refusal.js";
import { h } from "../../platform/old/dom.js";
import { playerName } from "../../platform/old/parts.js";
import { FeaturedPlayer } from "../lobby/featured-player.js";

/**
 * @import { Featured, GameRecord } from "../../platform/net/replies.js"
 * @import { PartyFeed } from "../party/feed.js"
 * @import { Scene } from "./scenes.jsx"
 */

const RETRY_MS = 10_000;

/** The scene has the whole stage until there is a replay. @param {Scene} scene @param {PartyFeed} feed @param {AbortSignal} signal @returns {Scene} */
export function withReplay(scene, feed, signal) {
  const { rounds } = feed.party;
  const element = h("div", "with-replay", scene.element);
  async function load() {
    const record = await getRecord(rounds[rounds.length - 1]).catch(({ code }) => {
      if (isPassing(code) || code === "not_finished") after(RETRY_MS, load, signal);
    });
    if (signal.aborted || !record) return;
    const game = bestGameOf(record);
    if (!game) return;
    const life = within(signal);
    const board = replay(game, rounds.length, life.signal);
    element.append(board);
    // A name that was taken away or deleted must not stay on the screen.
    const member = () => feed.party.members.find(({ player }) => player.id === game.seats[0].player.id);
    const name = member()?.player.name;
    feed.changes.listen(() => {
      if (member()?.player.name === name) return;
      life.abort();
      board.remove();
      load();
    }, life.signal);
  }
  if (rounds.length) load();
  return { element, update: scene.update };
}

/** That of the best-placed racer who made a move, without its pauses. @param {GameRecord} record @returns {Featured | null} */
function bestGameOf({ race, rules, deal, seats, voided }) {
  const [best] = seats
    .filter(({ actions }) => actions.length > 0)
    .sort((first, second) => Number(first.place) - Number(second.place));
  if (!best?.player || voided) return null;
  /** @type {[string, number][]} */
  const actions = best.actions.map(({ move }) => [move, 0]);
  return {
    kind: "replay",
    race,
    rules,
    deal,
    seats: [{ player: best.player, ghost: false, actions }],
    winner: null,
  };
}

/** @param {Featured} game @param {number} round @param {AbortSignal} signal */
function replay(game, round, signal) {
  const player = new FeaturedPlayer(game);
  const board = new BoardView(`Replay of round ${round}`);
  player.changes.listen(() => board.show(player.moment.seats[0].game.board), signal);
  signal.addEventListener("abort", () => player.run(false));
  player.run(true);
  const title = h("h2", {}, `Replay of round ${round}: `, playerName(game.seats[0].player));
  return h("div", "screen-board", title, h("div", "stage", board.element));
}
