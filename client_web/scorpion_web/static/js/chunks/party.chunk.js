/** Parties and their big screen. */

import "./game.chunk.js";
import "../../css/lanes.css";
import "../../css/party.css";
import "../../css/party-table.css";
import "../../css/big-screen.css";

export { keepOwnParties } from "../features/party/memberships.js";
export * as bigScreen from "../pages/big-screen.jsx";
export * as host from "../pages/host.jsx";
export * as join from "../pages/join.jsx";
export * as party from "../pages/party.jsx";
