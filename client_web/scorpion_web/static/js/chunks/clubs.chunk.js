/** Clubs, which are drawn with a party's parts. */

import "./party.chunk.js";
import "../../css/clubs.css";

export { OwnClubs } from "../features/club/own-clubs.jsx";
export * as club from "../pages/club.jsx";
export * as clubScreen from "../pages/club-screen.jsx";
export * as newClub from "../pages/new-club.jsx";
