/** The last round's best game, replayed beside the table or the podium. */

import { after } from "../app/lifetime.js";
import { BoardView } from "../board/board-view.js";
import { FeaturedPlayer } from "../lobby/featured-player.js";
import { getRecord } from "../net/api.js";
import { h } from "../ui/dom.js";
import { playerName } from "../ui/parts.js";

/**
 * @import { Party } from "../net/party-protocol.js"
 * @import { Featured, GameRecord } from "../net/replies.js"
 * @import { Scene } from "./scenes.js"
 */

const RETRY_MS = 10_000;

/** The scene has the whole stage until there is a replay. @param {Scene} scene @param {Party} party @param {AbortSignal} signal @returns {Scene} */
export function withReplay(scene, { rounds }, signal) {
  const element = h("div", "with-replay", scene.element);
  /** @param {string} race */
  async function load(race) {
    const record = await getRecord(race).catch(() => null);
    if (signal.aborted) return;
    if (!record) return after(RETRY_MS, () => load(race), signal);
    const game = bestGameOf(record);
    if (game) element.append(replay(game, rounds.length, signal));
  }
  if (rounds.length) load(rounds[rounds.length - 1]);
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
