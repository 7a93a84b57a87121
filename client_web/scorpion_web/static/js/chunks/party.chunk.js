/** Parties and their big screen. */

import "./game.chunk.js";

export { keepOwnParties } from "../features/party/memberships.js";
export * as bigScreen from "../pages/big-screen.js";
export * as host from "../pages/host.js";
export * as join from "../pages/join.js";
export * as party from "../pages/party.js";
