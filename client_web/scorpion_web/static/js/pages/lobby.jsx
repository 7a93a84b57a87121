/** The front page: a race in motion, every way to start a game, the visitor's unfinished ones, and who is here. */

import { liveRaces, onlineCount, waitingList } from "../features/lobby/company.jsx";
import { dailyTile } from "../features/lobby/daily-tile.jsx";
import { lobbyFeed } from "../features/lobby/feed.js";
import { lessonOffer } from "../features/lobby/lesson-offer.jsx";
import { offlinePlay } from "../features/lobby/offline-play.jsx";
import { openGames } from "../features/lobby/open-games.jsx";
import { raceTile, tile } from "../features/lobby/tile.jsx";
import { openBotSetup, openChallengeSetup, openFriendSetup } from "../features/setup/races.jsx";
import { openNewDeal, playSolo } from "../features/setup/solo.jsx";
import { hostParty } from "../features/setup/start-party.js";
import { fan } from "../game/board/fan.js";
import { navigate } from "../platform/app/router.jsx";
import { me, sessionChanges } from "../platform/app/session.js";
import { within } from "../platform/base/lifetime.js";
import { actions, button } from "../platform/old/controls.js";
import { h, refill } from "../platform/old/dom.js";
import { icon } from "../platform/old/icons.js";
import { panel } from "../platform/old/parts.js";

/**
 * @import { Visit } from "../platform/app/router.jsx"
 * @import { Feed } from "../features/lobby/company.jsx"
 * @import { Child } from "../platform/old/dom.js"
 */

/** @param {Visit} visit */
export function page(visit) {
  const { signal } = visit;
  const feed = lobbyFeed(signal);
  return h(
    "div",
    "page",
    hero(feed, signal),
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
      h("div", "stack", raceNow(feed, visit), liveRaces(feed, visit)),
    ),
  );
}

/** @param {Feed} feed @param {AbortSignal} signal */
function hero(feed, signal) {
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
    featuredBox(feed, signal),
  );
}

/** An ornament stands in until the race has come, and while the server is away. @param {Feed} feed @param {AbortSignal} signal */
function featuredBox(feed, signal) {
  const ornament = fan(["??", "KS", "QH", "JC", "AD"]);
  const box = h("div", "featured-box", ornament);
  /** @type {ReturnType<typeof import("../features/lobby/featured-race.jsx").featuredRace> | null} */
  let shown = null;
  let life = within(signal);
  feed.listen(async (lobby) => {
    const game = await import("../chunks/game.chunk.js").catch(() => null);
    if (!game) return;
    if (!lobby) {
      life.abort();
      shown = null;
    } else if (lobby.featured && shown) {
      shown.show(lobby.featured);
    } else if (lobby.featured) {
      life = within(signal);
      shown = game.featuredRace(lobby.featured, life.signal);
    }
    refill(box, shown !== null, () => shown?.element ?? ornament);
  }, signal);
  return box;
}

/** @param {Feed} feed @param {Visit} visit */
const raceNow = (feed, visit) =>
  h(
    "section",
    { class: "panel stack", "aria-label": "Race now" },
    h("div", "heading-row", h("h2", {}, "Race now"), onlineCount(feed, visit.signal)),
    tiles(withAnybody, visit.signal),
    waitingList(feed, visit),
  );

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
    raceTile("flag", "Open a challenge", "Anyone may take it", () => openChallengeSetup(signal)),
  ];
}

/** @param {AbortSignal} signal */
const withFriends = (signal) => [
  raceTile("people", "Invite a friend", "Send them a link", () => openFriendSetup(signal)),
  raceTile("confetti", "Host a party", "Up to 100 on one deal", () => hostParty({}, signal)),
  raceTile("link", "Join with a code", "Enter somebody’s party", () => navigate("/join")),
];
