/** Starting a race against a bot, a friend, a stranger or a ghost. */

import { mayRace } from "../../platform/app/session.js";
import { settings } from "../../platform/base/settings.js";
import { dotted, number } from "../../platform/text/format.js";
import { gameTerms } from "../../platform/text/names.js";
import { isGone } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { Choice, Fold, Toggle } from "../../platform/ui/fields.jsx";
import { isOfflineSeed } from "../offline/stock.js";
import {
  BoardsField,
  chosenDeal,
  GradeField,
  LimitField,
  minutesText,
  openSetup,
  RulesField,
} from "./fields.jsx";
import { chosenBot, LadderField } from "./ladder.jsx";
import { openGame } from "./start-game.js";
import { hostParty } from "./start-party.js";
import { studiedGames } from "./studied.js";

/**
 * @import { Result } from "../../platform/net/protocol.js"
 * @import { Rules } from "../../rules/board.js"
 * @import { Choices, Field } from "./fields.jsx"
 */

/** @param {Choices} choices @param {(name: keyof Choices) => Field<string>} field @param {import("preact").ComponentChild} [more] */
const raceFields = ({ rules, boards, minutes }, field, more) => (
  <>
    <GradeField {...field("grade")} />
    <Fold now={dotted(gameTerms({ rules: /** @type {Rules} */ (rules), boards }), minutesText(minutes))}>
      <RulesField {...field("rules")} />
      <BoardsField {...field("boards")} />
      <LimitField {...field("minutes")} />
      {more}
    </Fold>
  </>
);

/** @param {Choices} choices */
const chosenRace = (choices) => ({
  ...chosenDeal(choices),
  boards: choices.boards,
  limit_s: 60 * Number(choices.minutes),
});

/** @param {AbortSignal} page */
export const openBotSetup = (page) =>
  openSetup(page, {
    title: t("setup-bot-title"),
    submit: t("setup-bot-submit"),
    fields: (choices, field) => [
      <LadderField {...field("bot")} />,
      raceFields(choices, field),
      <p class="help">{t("setup-bot-is-public")}</p>,
    ],
    open: (choices, signal) =>
      openGame({ opponent: "bot", ...chosenBot(choices), ...chosenRace(choices) }, signal),
  });

/** A series is a party of two. It is never listed, since anybody could then take the friend's place. @param {AbortSignal} page */
export const openFriendSetup = (page) =>
  openSetup(page, {
    title: t("setup-friend-title"),
    submit: t("setup-friend-submit"),
    own: { wins: 1, listed: false },
    fields: ({ wins, ...choices }, field) => [
      <Choice
        legend={t("setup-best-of")}
        options={[1, 2, 3, 4]}
        label={(option) => number(2 * option - 1)}
        help={t("setup-best-of-help", { wins })}
        {...field("wins")}
      />,
      raceFields(
        choices,
        field,
        wins === 1 && <Toggle label={t("setup-listed")} help={t("setup-listed-help")} {...field("listed")} />,
      ),
    ],
    open: ({ wins, listed, ...choices }, signal) =>
      wins === 1
        ? openGame({ opponent: "friend", listed, ...chosenRace(choices) }, signal)
        : hostParty({ size: 2, format: "wins", target: wins, ...chosenRace(choices) }, signal),
  });

/** @param {AbortSignal} page */
export const openChallengeSetup = (page) =>
  openSetup(page, {
    title: t("setup-challenge-title"),
    submit: t("setup-challenge-submit"),
    fields: (choices, field) => [
      raceFields(choices, field),
      <p class="help">{t("setup-challenge-is-public")}</p>,
    ],
    open: (choices, signal) => openGame({ opponent: "friend", open: true, ...chosenRace(choices) }, signal),
  });

/** A race against the sparring bot, at once. @param {AbortSignal} signal */
export const spar = (signal, rules = settings.rules) =>
  openGame({ opponent: "bot", sparring: true, ...chosenDeal(settings), rules }, signal);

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
  openGame({ opponent: "ghost", source: { race, seat, studied: studiedGames.get(race) } }, signal);

/** @param {{race: string, seat: number, n?: number, same_clock?: boolean}} source @param {AbortSignal} signal */
export const playOn = (source, signal) => openGame({ opponent: "none", source }, signal);
