/** The choices that go into a game. Each is remembered for the next one. */

import { me } from "../app/session.js";
import { changeSettings, settings } from "../app/settings.js";
import { RULES_NAMES, RULES_SUMMARIES } from "../text/names.js";
import { choice } from "../ui/fields.js";

const GRADE_NAMES = { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" };

/** @type {Record<string, string>} */
const BOARDS_SUMMARIES = {
  open: "You see each other’s cards as you play.",
  blind: "You see only each other’s progress.",
};

export const rulesField = () =>
  choice(
    "Rules",
    RULES_NAMES,
    settings.rules,
    (rules) => changeSettings({ rules }),
    (rules) => RULES_SUMMARIES[rules],
  );

export const gradeField = () =>
  choice("Difficulty", GRADE_NAMES, settings.grade, (grade) => changeSettings({ grade }));

export const boardsField = () =>
  choice(
    "Boards",
    { open: "Open", blind: "Blind" },
    settings.boards,
    (boards) => changeSettings({ boards }),
    (boards) => BOARDS_SUMMARIES[boards],
  );

export function minutesField() {
  const labels = Object.fromEntries([3, 5, 10, 20, 60].map((minutes) => [minutes, `${minutes} min`]));
  return choice("Time limit", labels, settings.minutes, (minutes) => changeSettings({ minutes }));
}

export function levelField() {
  const { levels } = me().server;
  const labels = Object.fromEntries(levels.map(({ level }) => [level, String(level)]));
  /** @param {string} chosen */
  const describe = (chosen) => {
    const found = levels.find(({ level }) => String(level) === chosen);
    return found ? `${found.name} moves about every ${found.seconds} seconds.` : "";
  };
  return choice("Level", labels, settings.level, (level) => changeSettings({ level }), describe);
}

/** The fields of `create` for a winnable deal of the chosen rules and difficulty. */
export const chosenDeal = () => ({
  rules: settings.rules,
  ...(settings.grade !== "any" && { grade: settings.grade }),
});

export const chosenRace = () => ({
  ...chosenDeal(),
  boards: settings.boards,
  limit_s: 60 * Number(settings.minutes),
});
