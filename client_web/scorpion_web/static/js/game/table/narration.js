/** Tells a screen reader, and the ear, what the eye would notice. Nothing here moves the focus. */

import { every } from "../../platform/base/lifetime.js";
import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { announce } from "../../platform/ui/announce.js";
import { playSound } from "../../platform/ui/sound.js";
import { isKnown } from "../../rules/cards.js";
import { isDeadEnd } from "../../rules/moves.js";
import { cuesOf, inSight, News } from "./news.js";
import { outcomeText } from "./outcome.js";

/**
 * @import { Race } from "../../platform/net/protocol.js"
 * @import { GameSource } from "./source.js"
 * @import { Game } from "../../rules/game.js"
 */

/**
 * Another racer's every move would drown the player's own, so only cues are told.
 * @param {GameSource} source @param {AbortSignal} signal @param {(cue: import("./news.js").Fact) => void} [show]
 */
export function narrate(source, signal, show) {
  const cues = new News(cuesOf(source.race));
  let watched = inSight(source.race);
  const tellCues = () => {
    // What a board shows as it comes into sight is no news.
    const fresh = cues
      .among(cuesOf(source.race), source.clockMs)
      .filter(({ board }) => board === undefined || watched.includes(board));
    watched = inSight(source.race);
    for (const { text } of fresh) announce(text);
    const weightiest = fresh.at(-1);
    if (!weightiest || !show) return;
    playSound(weightiest.isGood ? "goodNews" : "news");
    show(weightiest);
  };
  // A change of lead may have been held back.
  every(1000, tellCues, signal);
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
    tellCues();
    const news = newsOf(race);
    for (const item of news) if (!told.includes(item)) announce(item);
    if (race.result && race.you !== null && !told.includes(news[0])) {
      playSound(race.result.winner === race.you ? "win" : "loss");
    }
    told = news;
  }, signal);
}

/** What else is worth saying about a race now, the result first. @param {Race} race */
function newsOf(race) {
  const { result, seats, you, leader } = race;
  const others = seats.filter((_, seat) => seat !== you);
  if (result) {
    const { headline, detail } = outcomeText(race, result);
    const askers = others.filter(({ rematch }) => rematch);
    return [
      `${headline} ${detail}`,
      ...askers.map((racer) => t("result-wants-rematch", { name: racerName(racer) })),
    ];
  }
  // Of many racers, only the leader is followed.
  const followed = seats.length > 2 ? others.filter((racer) => racer === seats[leader ?? -1]) : others;
  return followed
    .filter(({ away_ms, ghost }) => away_ms !== null && !ghost)
    .map((racer) => t("notice-offline", { name: racerName(racer) }));
}

/** @param {Game} before @param {Game} after */
function tellOwnGame(before, after) {
  if (before === after || after.line.length < before.line.length) return;
  const seen = before.board.columns.flat();
  for (const [index, cards] of after.board.columns.entries()) {
    for (const card of cards) {
      if (isKnown(card) && !seen.includes(card)) announce(t("board-turned-up", { card, column: index + 1 }));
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
