/** Starting a race against a bot, a friend or a ghost. */

import { settings } from "../app/settings.js";
import { openGame } from "../race/start.js";
import { openDialog } from "../ui/dialog.js";
import { form, toggle } from "../ui/fields.js";
import { boardsField, chosenRace, gradeField, levelField, minutesField, rulesField } from "./fields.js";

const raceFields = () => [rulesField(), gradeField(), boardsField(), minutesField()];

/** @param {AbortSignal} signal */
export function openBotSetup(signal) {
  const start = () => openGame({ opponent: "bot", level: Number(settings.level), ...chosenRace() }, signal);
  openDialog("Race a bot", form([levelField(), raceFields()], "Start the race", start));
}

/** @param {AbortSignal} signal */
export function openFriendSetup(signal) {
  let listed = false;
  const listing = toggle("Show in the lobby", "Anyone may watch.", listed, (on) => {
    listed = on;
  });
  const create = () => openGame({ opponent: "friend", listed, ...chosenRace() }, signal);
  openDialog("Invite a friend", form([raceFields(), listing], "Get the link", create));
}

/** @param {string} race A game that ended in a win. @param {AbortSignal} signal */
export const raceGhost = (race, signal) => openGame({ opponent: "ghost", source: { race } }, signal);

/** @param {{race: string, seat: number, n?: number}} source @param {AbortSignal} signal */
export const playOn = (source, signal) => openGame({ opponent: "none", source }, signal);
