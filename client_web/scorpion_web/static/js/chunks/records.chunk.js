/** The pages about finished games and about players. */

import "./game.chunk.js";

export * as account from "../pages/account.jsx";
export * as beat from "../pages/beat.js";
export * as daily from "../pages/daily.js";
export * as leaderboards from "../pages/leaderboards.js";
export * as moderation from "../pages/moderation.js";
export * as profile from "../pages/profile.jsx";
export * as review from "../pages/review.js";
