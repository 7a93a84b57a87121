/** Tells a screen reader, and the ear, what the eye would notice. Nothing here moves the focus. */

import { cardName } from "../../platform/text/actions.js";
import { racerName, resultText } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { announce } from "../../platform/ui/announce.js";
import { playSound } from "../../platform/ui/sound.js";
import { isKnown } from "../../rules/cards.js";
import { isDeadEnd } from "../../rules/moves.js";
import { reachedText } from "./milestones.js";

/**
 * @import { Race } from "../../platform/net/protocol.js"
 * @import { GameSource } from "./source.js"
 * @import { Game } from "../../rules/game.js"
 */

/** Another racer's every move would drown the player's own, so only milestones are told. */
const MILESTONE = 25;

/** @param {GameSource} source @param {AbortSignal} signal */
export function narrate(source, signal) {
  let game = source.own?.game;
  let told = newsOf(source.race);
  let guidance = "";
  const tellGuidance = () => {
    const text = source.guidance?.text ?? "";
    if (text && text !== guidance) announce(text);
    guidance = text;
  };
  tellGuidance();
  source.changes.listen(() => {
    const { race } = source;
    if (game && source.own) tellOwnGame(game, source.own.game);
    game = source.own?.game;
    tellGuidance();
    const news = newsOf(race);
    for (const item of news) if (!told.includes(item)) announce(item);
    if (race.result && race.you !== null && !told.includes(news[0])) {
      playSound(race.result.winner === race.you ? "win" : "loss");
    }
    told = news;
  }, signal);
}

/** All that is worth saying about a race now, the result first. @param {Race} race */
function newsOf({ result, seats, you, leader }) {
  const others = seats.filter((_, seat) => seat !== you);
  if (result) {
    const { headline, detail } = resultText(result, seats, you);
    const askers = others.filter(({ rematch }) => rematch);
    return [
      `${headline} ${detail}`,
      ...askers.map((racer) => t("result-wants-rematch", { name: racerName(racer) })),
    ];
  }
  // Of many racers, only the leader is followed.
  const followed = seats.length > 2 ? others.filter((racer) => racer === seats[leader ?? -1]) : others;
  return followed.flatMap((racer) => {
    const news = racer.best >= MILESTONE ? [reachedText(racer, MILESTONE)] : [];
    return racer.away_ms === null || racer.ghost
      ? news
      : [...news, t("notice-offline", { name: racerName(racer) })];
  });
}

/** @param {Game} before @param {Game} after */
function tellOwnGame(before, after) {
  if (before === after || after.line.length < before.line.length) return;
  const seen = before.board.columns.flat();
  for (const [index, cards] of after.board.columns.entries()) {
    for (const card of cards) {
      if (isKnown(card) && !seen.includes(card))
        announce(t("board-turned-up", { card: cardName(card), column: index + 1 }));
    }
  }
  for (const suit of after.board.finished) {
    if (before.board.finished.includes(suit)) continue;
    announce(t("board-suit-finished", { suit }));
    playSound("suit");
  }
  if (isDeadEnd(after.board, after.rules) && !isDeadEnd(before.board, before.rules))
    announce(t("notice-dead-end"));
}
