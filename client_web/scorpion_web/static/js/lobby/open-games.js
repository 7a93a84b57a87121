/** The visitor's unfinished games. */

import { me, refreshSession, sessionChanges } from "../app/session.js";
import { giveUp } from "../race/start.js";
import { date, dotted } from "../text/format.js";
import { gameName, gameTerms } from "../text/names.js";
import { button } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { badge, linkRow, panel } from "../ui/parts.js";

/** @import { OpenGame } from "../net/replies.js" */

const SHOWN_AT_FIRST = 3;

/** @param {AbortSignal} signal */
export function openGames(signal) {
  const list = h("div", { class: "stack", tabindex: -1 });
  const element = panel("Carry on", list);
  let most = SHOWN_AT_FIRST;
  const showAll = () => {
    most = Infinity;
    draw();
  };
  function draw() {
    const { games } = me();
    element.hidden = games.length === 0;
    refill(list, [games, most], () => [
      h(
        "ul",
        "rows",
        games.slice(0, most).map((game) => row(game, signal)),
      ),
      games.length > most && button(`Show all ${games.length}`, showAll, "small"),
    ]);
  }
  draw();
  sessionChanges.listen(draw, signal);
  // If this fails, the last known list stays.
  if (me().player) refreshSession().catch(() => null);
  return element;
}

/** @param {OpenGame} game @param {AbortSignal} signal */
function row(game, signal) {
  const discard = () => giveUp(game.race, signal).then(refreshSession);
  const state = game.status === "waiting" ? badge("Waiting") : badge("Under way", "accent");
  const extra = game.mode === "solo" ? button("Give up", discard, "small") : state;
  return linkRow(`/race/${game.race}`, gameName(game), dotted(gameTerms(game), date(game.created_at)), extra);
}
