/** The choices that go into a game. They are remembered for the next one only if this one is opened. */

import { changeSettings, settings } from "../../platform/base/settings.js";
import { openRequestDialog } from "../../platform/old/dialog.js";
import { choice, form } from "../../platform/old/fields.js";
import { RULES_NAMES, RULES_SUMMARIES } from "../../platform/text/names.js";
import { openGame } from "./start-game.js";

/**
 * @import { Order } from "../../platform/net/protocol.js"
 * @import { Child } from "../../platform/old/dom.js"
 * @typedef {Pick<typeof settings, "rules" | "grade" | "bot" | "boards" | "minutes">} Choices
 */

const GRADE_NAMES = { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" };

/** @type {Record<string, string>} */
const BOARDS_SUMMARIES = {
  open: "You see each other’s cards as you play.",
  blind: "You see only each other’s progress.",
};

/** A copy of the choices that were last used, for a dialog to change. @returns {Choices} */
export function lastChoices() {
  const { rules, grade, bot, boards, minutes } = settings;
  return { rules, grade, bot, boards, minutes };
}

/**
 * Asks for the choices, and opens the game. Closing the dialog cancels it.
 * @param {object} setup @param {string} setup.title @param {Child} setup.fields @param {string} setup.submit
 * @param {Choices} setup.choices @param {(values: Record<string, string>) => Order} setup.order
 * @param {typeof openGame} [setup.open] What to do with the order, if it may be other than one game.
 * @param {string} [setup.replaced] @param {AbortSignal} page
 */
export function openSetup({ title, fields, submit, choices, order, replaced, open = openGame }, page) {
  /** @param {AbortSignal} signal */
  const build = (signal) =>
    form(fields, submit, async (values) => {
      const used = { ...choices };
      await open(order(values), signal, replaced);
      changeSettings(used);
    });
  openRequestDialog(title, build, page);
}

/** @param {Pick<Choices, "rules">} choices */
export const rulesField = (choices) =>
  choice(
    "Rules",
    RULES_NAMES,
    choices.rules,
    (rules) => Object.assign(choices, { rules }),
    (rules) => RULES_SUMMARIES[rules],
  );

/** @param {Choices} choices */
export const gradeField = (choices) =>
  choice("Difficulty", GRADE_NAMES, choices.grade, (grade) => Object.assign(choices, { grade }));

/** @param {Pick<Choices, "boards">} choices */
export const boardsField = (choices) =>
  choice(
    "Boards",
    { open: "Open", blind: "Blind" },
    choices.boards,
    (boards) => Object.assign(choices, { boards }),
    (boards) => BOARDS_SUMMARIES[boards],
  );

/** @param {Choices} choices */
export function minutesField(choices) {
  const labels = Object.fromEntries([3, 5, 10, 20, 60].map((minutes) => [minutes, `${minutes} min`]));
  return choice("Time limit", labels, choices.minutes, (minutes) => Object.assign(choices, { minutes }));
}

/** The fields of `create` for a winnable deal of the chosen rules and difficulty. @param {Choices} choices */
export const chosenDeal = (choices) => ({
  rules: choices.rules,
  ...(choices.grade !== "any" && { grade: choices.grade }),
});

/** @param {Choices} choices */
export const chosenRace = (choices) => ({
  ...chosenDeal(choices),
  boards: choices.boards,
  limit_s: 60 * Number(choices.minutes),
});
