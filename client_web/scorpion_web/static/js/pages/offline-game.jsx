/** The table of a game that was dealt on this device. */

import { openOffline, resume, sentOffline, unsentOffline } from "../features/offline/games.js";
import { openNewDeal, playSolo } from "../features/setup/solo.jsx";
import { beatMyTime } from "../features/tries/beat-my-time.jsx";
import { table } from "../game/table/table.jsx";
import { borrowBanner } from "../platform/app/connection-banner.jsx";
import { navigate, redraw } from "../platform/app/router.jsx";
import { setTitle } from "../platform/app/title.js";
import { button, link } from "../platform/old/controls.js";
import { loading, message } from "../platform/old/states.js";

const TITLE = "Offline game";

/** @param {import("../platform/app/router.jsx").Visit} visit */
export function page({ id, signal }) {
  setTitle(TITLE);
  const stored = () => openOffline.get(id) ?? unsentOffline.get(id);
  const game = stored();
  if (!game) return noGame(id);
  const local = resume(game);
  // Another tab has played on.
  const follow = () => JSON.stringify(stored()?.log ?? null) !== JSON.stringify(local.log) && redraw();
  addEventListener("storage", () => local.isOver || follow(), { signal });
  // Nothing here waits for the connection, so its banner is put away.
  borrowBanner(signal);
  const afterGame = () => {
    const race = sentOffline.get(id);
    const steps = [
      button("New Deal", () => playSolo(signal, game.rules), "primary"),
      race && link(`/review/${race}`, "Review"),
      race && local.race.result?.reason === "solved" && beatMyTime({ race, played_on: false }, 0),
      link("/", "Lobby"),
    ];
    const waiting = unsentOffline.get(id) && "It joins your history when the connection is back.";
    return { note: race ? "It is in your history." : waiting, steps };
  };
  const options = {
    title: TITLE,
    afterGame,
    afterGameFacts: () => [sentOffline.get(id), Boolean(unsentOffline.get(id))],
    newDeal: () => openNewDeal(signal, local.isOver ? undefined : { id }),
  };
  return table(local, options, signal);
}

/** @param {string} id */
function noGame(id) {
  const race = sentOffline.get(id);
  if (race) navigate(`/race/${race}`, { replace: true });
  const why = "An offline game is kept only in the browser that dealt it, until it is over.";
  return race ? loading() : message("No such game here", why, link("/", "Go to the lobby", "primary"));
}
