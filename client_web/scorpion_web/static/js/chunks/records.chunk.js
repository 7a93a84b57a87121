/** The pages about finished games and about players. */

import "./game.chunk.js";

export { bannedPage } from "../features/account/banned.jsx";
export * as account from "../pages/account.jsx";
export * as beat from "../pages/beat.jsx";
export * as daily from "../pages/daily.jsx";
export * as leaderboards from "../pages/leaderboards.jsx";
export * as moderation from "../pages/moderation.jsx";
export * as profile from "../pages/profile.jsx";
export * as review from "../pages/review.jsx";
