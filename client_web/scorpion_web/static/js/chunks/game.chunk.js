/** The board, and the pages on which one plays alone or against one other. */

export { FeaturedRace } from "../features/lobby/featured-race.jsx";
export { Rivals } from "../features/lobby/rivals.jsx";
export { callToChallenges } from "../features/race/challenges.js";
export { deliverUnsentMoves } from "../features/race/follow.js";
export * as howToPlay from "../pages/how-to-play.jsx";
export * as lesson from "../pages/lesson.jsx";
export * as offlineGame from "../pages/offline-game.jsx";
export * as quickMatch from "../pages/quick-match.jsx";
export * as race from "../pages/race.jsx";
