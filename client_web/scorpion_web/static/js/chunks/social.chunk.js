/** Contests and the inbox. */

import "./game.chunk.js";

export { renewPush } from "../features/inbox/push.js";
export * as contest from "../pages/contest.jsx";
export * as inbox from "../pages/inbox.jsx";
