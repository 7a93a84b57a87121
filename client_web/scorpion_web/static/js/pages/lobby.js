/** The front page: every way to start a game, the visitor's unfinished ones, and races to watch. */

import { navigate } from "../app/router.js";
import { me, sessionChanges } from "../app/session.js";
import { fan } from "../board/fan.js";
import { dailyTile } from "../lobby/daily-tile.js";
import { lessonOffer } from "../lobby/lesson-offer.js";
import { liveRaces } from "../lobby/live-races.js";
import { offlinePlay } from "../lobby/offline-play.js";
import { openGames } from "../lobby/open-games.js";
import { raceTile, tile } from "../lobby/tile.js";
import { openBotSetup, openFriendSetup } from "../setup/races.js";
import { openNewDeal, playSolo } from "../setup/solo.js";
import { actions, button } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/parts.js";

/**
 * @import { Visit } from "../app/router.js"
 * @import { Child } from "../ui/dom.js"
 */

/** @param {Visit} visit */
export function page(visit) {
  const { signal } = visit;
  return h(
    "div",
    "page",
    hero(signal),
    lessonOffer(),
    offlinePlay(signal),
    h(
      "div",
      "lobby-columns",
      h(
        "div",
        "stack",
        openGames(visit),
        dailyTile(signal),
        panel("With friends", tiles(withFriends, signal)),
      ),
      h("div", "stack", panel("Race now", tiles(withAnybody, signal)), liveRaces(signal)),
    ),
  );
}

/** @param {AbortSignal} signal */
function hero(signal) {
  return h(
    "section",
    "hero felt",
    h(
      "div",
      "stack",
      h("h1", {}, "One deal. Two racers."),
      h("p", {}, "Scorpion solitaire, alone or head to head, on deals proved winnable."),
      actions(
        button([icon("play"), "Play solo"], () => playSolo(signal), "primary"),
        button("Choose a deal", () => openNewDeal(signal)),
      ),
    ),
    fan(["??", "KS", "QH", "JC", "AD"]),
  );
}

/** @param {(signal: AbortSignal) => Child} build @param {AbortSignal} signal */
function tiles(build, signal) {
  const element = h("div", { class: "tiles", tabindex: -1 });
  const draw = () => refill(element, me().player?.kind === "member", () => build(signal));
  draw();
  sessionChanges.listen(draw, signal);
  return element;
}

/** @param {AbortSignal} signal */
function withAnybody(signal) {
  const { player, server } = me();
  return [
    raceTile("bolt", "Quick match", "Race whoever is here", () => navigate("/quick-match")),
    server.bots && raceTile("bot", "Race a bot", "One of your size", () => openBotSetup(signal)),
    tile("chart", "Rated race", player?.kind === "member" ? "Play for your rating" : "Needs an account", () =>
      navigate("/quick-match?rated"),
    ),
  ];
}

/** @param {AbortSignal} signal */
const withFriends = (signal) => [
  raceTile("people", "Invite a friend", "Send them a link", () => openFriendSetup(signal)),
  raceTile("confetti", "Host a party", "Up to 100 on one deal", async () =>
    (await import("../party/start.js")).hostParty({}, signal),
  ),
];
