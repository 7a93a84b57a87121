import { bannedPage } from "./account/banned.js";
import { tellOfRenames } from "./account/renames.js";
import { connectionBanner } from "./app/connection-banner.js";
import { header } from "./app/header.js";
import { reminderBar } from "./app/reminders.js";
import { startRouter } from "./app/router.js";
import { sessionChanges } from "./app/session.js";
import { prepareForOffline } from "./offline/sync.js";
import { remindOfRunningRaces } from "./race/absence.js";
import { racesWithUnsentMoves } from "./race/saved-games.js";
import { keepSeats } from "./race/seats.js";
import { keepCommitments } from "./review/commitments.js";
import { liveRegions } from "./ui/announce.js";
import { unlockSound } from "./ui/sound.js";

document.body.prepend(header(), reminderBar());
document.body.append(connectionBanner(), ...liveRegions);
unlockSound();
keepSeats();
keepCommitments();
remindOfRunningRaces();
tellOfRenames();
if (racesWithUnsentMoves().length) import("./race/follow.js").then((it) => it.deliverUnsentMoves());
sessionChanges.listen(({ parties }) => {
  if (parties?.length) import("./party/memberships.js").then((it) => it.keepOwnParties());
});
// `scorpion_web.PAGES` lists the same addresses for the server.
startRouter(
  {
    "/": () => import("./pages/lobby.js"),
    "/race/{id}": () => import("./pages/race.js"),
    "/offline/{id}": () => import("./pages/offline-game.js"),
    "/quick-match": () => import("./pages/quick-match.js"),
    "/host": () => import("./pages/host.js"),
    "/join": () => import("./pages/join.js"),
    "/join/{id}": () => import("./pages/join.js"),
    "/party/{id}": () => import("./pages/party.js"),
    "/party/{id}/screen": () => import("./pages/big-screen.js"),
    "/review/{id}": () => import("./pages/review.js"),
    "/beat/{id}": () => import("./pages/beat.js"),
    "/daily": () => import("./pages/daily.js"),
    "/daily/{id}": () => import("./pages/daily.js"),
    "/player/{id}": () => import("./pages/profile.js"),
    "/leaderboards": () => import("./pages/leaderboards.js"),
    "/account": () => import("./pages/account.js"),
    "/moderation": () => import("./pages/moderation.js"),
    "/learn": () => import("./pages/lesson.js"),
    "/learn/{id}": () => import("./pages/lesson.js"),
    "/how-to-play": () => import("./pages/how-to-play.js"),
  },
  bannedPage,
);
prepareForOffline();
