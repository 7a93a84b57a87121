/** The front page: every way to start a game, the visitor's unfinished ones, and races to watch. */

import { navigate } from "../app/router.js";
import { mayRace, me, sessionChanges } from "../app/session.js";
import { dayChanges, today } from "../app/today.js";
import { fan } from "../board/fan.js";
import { lessonOffer } from "../lobby/lesson-offer.js";
import { liveRaces } from "../lobby/live-races.js";
import { offlinePlay } from "../lobby/offline-play.js";
import { openGames } from "../lobby/open-games.js";
import { openBotSetup, openFriendSetup } from "../setup/races.js";
import { openNewDeal, playDaily, playSolo } from "../setup/solo.js";
import { dayName } from "../text/format.js";
import { actions, button, pressable } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @import { Visit } from "../app/router.js"
 * @import { IconName } from "../ui/icons.js"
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
    tiles(signal),
    h("div", "side-by-side lobby-lists", openGames(visit), liveRaces(signal)),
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

/** @param {AbortSignal} signal */
function tiles(signal) {
  const element = h("div", { class: "tiles", tabindex: -1 });
  const draw = () => refill(element, [me().player?.kind === "member", today()], () => waysToPlay(signal));
  draw();
  sessionChanges.listen(draw, signal);
  dayChanges.listen(draw, signal);
  return element;
}

/** @param {AbortSignal} signal */
function waysToPlay(signal) {
  const { player, server } = me();
  const isMember = player?.kind === "member";
  /** @type {typeof tile} */
  const raceTile = (symbol, title, detail, task) =>
    !mayRace()
      ? tile(symbol, title, "Needs an account", () => navigate("/account?next=/"))
      : tile(symbol, title, detail, task);
  return [
    raceTile("bolt", "Quick match", "Race whoever is here", () => navigate("/quick-match")),
    raceTile("people", "Invite a friend", "Send them a link", () => openFriendSetup(signal)),
    raceTile("confetti", "Host a party", "Up to 100 on one deal", async () =>
      (await import("../party/start.js")).hostParty({}, signal),
    ),
    server.bots && raceTile("bot", "Race a bot", "One of your size", () => openBotSetup(signal)),
    tile("chart", "Rated race", isMember ? "Play for your rating" : "Needs an account", () =>
      navigate("/quick-match?rated"),
    ),
    tile("calendar", "Daily deal", dayName(today()), () => playDaily(signal)),
  ];
}

/** @param {IconName} symbol @param {string} title @param {string} detail @param {() => unknown} task */
const tile = (symbol, title, detail, task) =>
  pressable("tile", task, icon(symbol), h("strong", {}, title), " ", h("span", "help", detail));
