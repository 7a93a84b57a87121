import { bannedPage } from "./features/account/banned.js";
import { tellOfRenames } from "./features/account/renames.js";
import { prepareForOffline } from "./features/offline/sync.js";
import { remindOfRunningRaces } from "./features/race/absence.js";
import { racesWithUnsentMoves } from "./features/race/saved-games.js";
import { keepSeats } from "./features/race/seats.js";
import { keepCommitments } from "./features/review/commitments.js";
import * as lobby from "./pages/lobby.js";
import { connectionBanner } from "./platform/app/connection-banner.js";
import { header } from "./platform/app/header.js";
import { listenForNews } from "./platform/app/news.js";
import { reminderBar } from "./platform/app/reminders.js";
import { startRouter } from "./platform/app/router.js";
import { loadSession, sessionChanges } from "./platform/app/session.js";
import { liveRegions } from "./platform/ui/announce.js";
import { unlockSound } from "./platform/ui/sound.js";

const game = () => import("./chunks/game.chunk.js");
const party = () => import("./chunks/party.chunk.js");
const records = () => import("./chunks/records.chunk.js");
/** A chunk that failed is dealt with when a page needs it. */
const ignore = () => {};

document.body.prepend(header(), reminderBar());
document.body.append(connectionBanner(), ...liveRegions);
unlockSound();
listenForNews();
keepSeats();
keepCommitments();
remindOfRunningRaces();
tellOfRenames();
if (racesWithUnsentMoves().length) game().then((it) => it.deliverUnsentMoves(), ignore);
sessionChanges.listen(({ parties }) => {
  if (parties?.length) party().then((it) => it.keepOwnParties(), ignore);
});
// `scorpion_web.PAGES` lists the same addresses, with their chunks, for the server.
startRouter(
  {
    "/": () => Promise.resolve(lobby),
    "/race/{id}": () => game().then((it) => it.race),
    "/offline/{id}": () => game().then((it) => it.offlineGame),
    "/quick-match": () => game().then((it) => it.quickMatch),
    "/host": () => party().then((it) => it.host),
    "/join": () => party().then((it) => it.join),
    "/join/{id}": () => party().then((it) => it.join),
    "/party/{id}": () => party().then((it) => it.party),
    "/party/{id}/screen": () => party().then((it) => it.bigScreen),
    "/review/{id}": () => records().then((it) => it.review),
    "/beat/{id}": () => records().then((it) => it.beat),
    "/daily": () => records().then((it) => it.daily),
    "/daily/{id}": () => records().then((it) => it.daily),
    "/player/{id}": () => records().then((it) => it.profile),
    "/leaderboards": () => records().then((it) => it.leaderboards),
    "/account": () => records().then((it) => it.account),
    "/moderation": () => records().then((it) => it.moderation),
    "/learn": () => game().then((it) => it.lesson),
    "/learn/{id}": () => game().then((it) => it.lesson),
    "/how-to-play": () => game().then((it) => it.howToPlay),
  },
  bannedPage,
);
// Once the first page has what it needs, the rest is fetched, before an upgrade can take it away.
loadSession()
  .catch(ignore)
  .then(() => setTimeout(() => Promise.allSettled([game(), party(), records()]).then(prepareForOffline)));
