/** What can be played with no connection, and the games that are only on this device. */

import { isOffline, me, sessionChanges } from "../../platform/app/session.js";
import { settings } from "../../platform/base/settings.js";
import { iconButton } from "../../platform/old/controls.js";
import { confirmFirst } from "../../platform/old/dialog.js";
import { h, refill } from "../../platform/old/dom.js";
import { badge, linkRow, panel } from "../../platform/old/parts.js";
import { count, date, dotted } from "../../platform/text/format.js";
import { gameTerms } from "../../platform/text/names.js";
import { gamesOf, giveUpOffline, offlineGameChanges, openOffline, unsentOffline } from "../offline/games.js";
import { dealsInStock, stockChanges } from "../offline/stock.js";

const GIVE_UP_QUESTION = {
  title: "Give up this game?",
  text: "You cannot take it up again. If you have moved, it counts as a loss.",
  yes: "Give up",
  no: "Keep it",
};

/** @param {AbortSignal} signal */
export function offlinePlay(signal) {
  const content = h("div", { class: "stack", tabindex: -1 });
  const element = panel("Offline play", content);
  function draw() {
    const games = gamesOf(openOffline, me().player).reverse();
    const unsent = gamesOf(unsentOffline, me().player).length;
    const stock = count(dealsInStock(settings.rules).length, "proved deal");
    const lines = [
      isOffline() && `The server cannot be reached. Play solo deals unranked games from a stock of ${stock}.`,
      unsent > 0 && `${count(unsent, "finished game")} will join your history when the connection is back.`,
    ].filter(Boolean);
    element.hidden = lines.length + games.length === 0;
    refill(content, [lines, games.map(({ id }) => id)], () => [
      lines.map((line) => h("p", "muted", line)),
      games.length > 0 && h("ul", "rows", games.map(row)),
    ]);
  }
  draw();
  for (const changes of [sessionChanges, offlineGameChanges, stockChanges]) changes.listen(draw, signal);
  addEventListener("storage", draw, { signal });
  return element;
}

/** @param {import("../offline/games.js").OfflineGame} game */
const row = (game) =>
  linkRow(
    `/offline/${game.id}`,
    "Offline game",
    dotted(gameTerms(game), "Unranked", date(game.log.startedAt)),
    badge("Carry on", "accent"),
    iconButton("close", "Give up", () => confirmFirst(GIVE_UP_QUESTION, () => giveUpOffline(game.id))),
  );
