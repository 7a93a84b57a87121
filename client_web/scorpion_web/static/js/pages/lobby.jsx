/** The front page: a race in motion, every way to start a game, the visitor's unfinished ones, and who is here. */

import { LiveRaces, OnlineCount, WaitingList } from "../features/lobby/company.jsx";
import { DailyTiles } from "../features/lobby/daily-tile.jsx";
import { lobbyFeed } from "../features/lobby/feed.js";
import { LessonOffer } from "../features/lobby/lesson-offer.jsx";
import { OfflinePlay } from "../features/lobby/offline-play.jsx";
import { OpenGames } from "../features/lobby/open-games.jsx";
import { RaceTile } from "../features/lobby/tile.jsx";
import { openBotSetup, openChallengeSetup, openFriendSetup } from "../features/setup/races.jsx";
import { openNewDeal, playSolo } from "../features/setup/solo.jsx";
import { hostParty } from "../features/setup/start-party.js";
import { fan } from "../game/board/fan.js";
import { navigate } from "../platform/app/router.jsx";
import { me, sessionChanges } from "../platform/app/session.js";
import { dayChanges } from "../platform/app/today.js";
import { withText } from "../platform/text/language.js";
import { t } from "../platform/text/text.js";
import { Actions, Button } from "../platform/ui/controls.jsx";
import { useChanges, useLoad, useMade } from "../platform/ui/hooks.js";
import { Host } from "../platform/ui/host.jsx";
import { Panel } from "../platform/ui/parts.jsx";

/** @import { Visit } from "../platform/app/router.jsx" */

/** @param {Visit} visit */
export const page = (visit) => <Lobby {...visit} />;

/** Its parts read the session and the day as they are drawn. @param {Visit} visit */
function Lobby(visit) {
  const { place, signal } = visit;
  const { changes, lobby, featured } = useMade(lobbyFeed);
  useChanges(changes, sessionChanges, dayChanges);
  return (
    <div class="page">
      <section class="hero felt">
        <div class="stack">
          <h1>{t("lobby-title")}</h1>
          <p>{t("lobby-about")}</p>
          <Actions>
            <Button look="primary" icon="play" onPress={() => playSolo(signal)}>
              {t("lobby-play-solo")}
            </Button>
            <Button onPress={() => openNewDeal(signal)}>{t("lobby-choose-deal")}</Button>
          </Actions>
        </div>
        <FeaturedBox featured={featured} />
      </section>
      <LessonOffer />
      <OfflinePlay />
      <div class="lobby-columns">
        <div class="stack">
          <OpenGames {...visit} />
          <DailyTiles signal={signal} />
          <Panel title={t("lobby-with-friends")}>
            <div class="tiles">
              <RaceTile way="invite" icon="people" onPress={() => openFriendSetup(signal)} />
              <RaceTile way="host" icon="confetti" onPress={() => hostParty({}, signal)} />
              <RaceTile way="join" icon="link" onPress={() => navigate("/join")} />
            </div>
          </Panel>
        </div>
        <div class="stack">
          <section class="panel stack race-now" aria-label={t("lobby-race-now")}>
            <div class="heading-row wraps">
              <h2>{t("lobby-race-now")}</h2>
              {lobby && <OnlineCount lobby={lobby} />}
            </div>
            <div class="tiles">
              <RaceTile way="quick" icon="bolt" onPress={() => navigate("/quick-match")} />
              {me().server.bots && <RaceTile way="bot" icon="bot" onPress={() => openBotSetup(signal)} />}
              <RaceTile way="rated" icon="chart" onPress={() => navigate("/quick-match?rated")} />
              <RaceTile way="open" icon="flag" onPress={() => openChallengeSetup(signal)} />
            </div>
            {lobby && <WaitingList lobby={lobby} place={place} />}
            {lobby === null && <p class="help">{t("lobby-unknown")}</p>}
          </section>
          {lobby && <LiveRaces lobby={lobby} place={place} />}
        </div>
      </div>
    </div>
  );
}

/** An ornament stands in until the race has come, and while the server is away. @param {Pick<ReturnType<typeof lobbyFeed>, "featured">} props */
function FeaturedBox({ featured }) {
  const ornament = useMade(() => fan(["??", "KS", "QH", "JC", "AD"]));
  const game = useLoad(
    async () => featured && withText(import("../chunks/game.chunk.js")),
    [!featured],
  ).value;
  return (
    <div class="featured-box">
      {featured && game ? <game.FeaturedRace featured={featured} /> : <Host node={ornament} />}
    </div>
  );
}
