/** Starting a race against a bot, a friend, a stranger or a ghost. */

import { mayRace } from "../../platform/app/session.js";
import { h } from "../../platform/old/dom.js";
import { choice, toggle } from "../../platform/old/fields.js";
import { isGone } from "../../platform/text/results.js";
import { isOfflineSeed } from "../offline/stock.js";
import {
  boardsField,
  chosenDeal,
  chosenRace,
  gradeField,
  lastChoices,
  minutesField,
  openSetup,
  rulesField,
} from "./fields.jsx";
import { chosenBot, ladderField } from "./ladder.jsx";
import { openGame } from "./start-game.js";
import { hostParty } from "./start-party.js";

/**
 * @import { Result } from "../../platform/net/protocol.js"
 * @import { Choices } from "./fields.jsx"
 */

/** By the wins that each takes. */
const SERIES_LENGTHS = { 1: "1", 2: "3", 3: "5", 4: "7" };

/** @param {string} wins */
const describeLength = (wins) =>
  wins === "1" ? "One race." : `The first to ${wins} wins. Difficulty Any deals easy ones.`;

/** @param {Choices} choices */
const raceFields = (choices) =>
  [rulesField, gradeField, boardsField, minutesField].map((field) => field(choices));

/** @param {AbortSignal} signal */
export function openBotSetup(signal) {
  const choices = lastChoices();
  const publicity = h("p", "help", "A bot race is shown in the lobby, and anyone may watch it.");
  openSetup(
    {
      title: "Race a bot",
      fields: [ladderField(choices), raceFields(choices), publicity],
      submit: "Start the race",
      choices,
      order: () => ({ opponent: "bot", ...chosenBot(choices), ...chosenRace(choices) }),
    },
    signal,
  );
}

/** @param {AbortSignal} signal */
export function openFriendSetup(signal) {
  const choices = lastChoices();
  let listed = false;
  const listing = toggle("Show in the lobby", "Anyone may watch.", listed, (on) => {
    listed = on;
  });
  let wins = 1;
  /** @param {string} value */
  const setLength = (value) => {
    wins = Number(value);
    // Anybody could take the friend's place in a listed series.
    listing.hidden = wins > 1;
  };
  /** A series is a party of two. @type {typeof openGame} */
  const open = async (order, asking) => {
    if (wins === 1) return openGame(order, asking);
    return hostParty({ size: 2, format: "wins", target: wins, ...chosenRace(choices) }, asking);
  };
  openSetup(
    {
      title: "Invite a friend",
      open,
      fields: [
        choice("Best of", SERIES_LENGTHS, "1", setLength, describeLength),
        raceFields(choices),
        listing,
      ],
      submit: "Get the link",
      choices,
      order: () => ({ opponent: "friend", listed, ...chosenRace(choices) }),
    },
    signal,
  );
}

/** @param {AbortSignal} signal */
export function openChallengeSetup(signal) {
  const choices = lastChoices();
  const publicity = h(
    "p",
    "help",
    "The lobby lists it while you are on the site. Anyone may take it, or watch.",
  );
  openSetup(
    {
      title: "Open a challenge",
      fields: [raceFields(choices), publicity],
      submit: "Open it",
      choices,
      order: () => ({ opponent: "friend", open: true, ...chosenRace(choices) }),
    },
    signal,
  );
}

/** A race against the sparring bot, at once. @param {AbortSignal} signal */
export const spar = (signal, rules = lastChoices().rules) =>
  openGame({ opponent: "bot", sparring: true, ...chosenDeal(lastChoices()), rules }, signal);

/**
 * Whether the server would let this visitor race the ghost of a finished game.
 * @param {{result: Result, seed: string | null, played_on: boolean, offline: boolean,
 *   seats: {player: import("../../platform/net/protocol.js").Player | null}[]}} game
 */
export const mayRaceGhost = ({ result, seed, played_on, offline, seats }) =>
  result.reason === "solved" &&
  !isGone(seats[result.winner ?? 0].player) &&
  !played_on &&
  !offline &&
  !isOfflineSeed(seed) &&
  mayRace();

/** @param {string} race A game that ended in a win. @param {AbortSignal} signal @param {number} [seat] By default, the first to solve it. */
export const raceGhost = (race, signal, seat) =>
  openGame({ opponent: "ghost", source: { race, seat } }, signal);

/** @param {{race: string, seat: number, n?: number}} source @param {AbortSignal} signal */
export const playOn = (source, signal) => openGame({ opponent: "none", source }, signal);
