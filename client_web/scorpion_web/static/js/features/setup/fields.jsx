/** The choices that go into a game. They are remembered for the next one only if this one is opened. */

import { changeSettings, settings } from "../../platform/base/settings.js";
import { t } from "../../platform/text/text.js";
import { openRequestDialog } from "../../platform/ui/dialog.jsx";
import { Choice, Form, useChoices } from "../../platform/ui/fields.jsx";
import { RULE_NAMES } from "../../rules/rule-sets.js";

/**
 * @import { FieldOf } from "../../platform/ui/fields.jsx"
 * @import { Rules } from "../../rules/board.js"
 * @typedef {Pick<typeof settings, "rules" | "grade" | "bot" | "boards" | "minutes">} Choices
 */
/** @template {string} Value @typedef {{value: string, onChange: (value: Value) => void}} Field */

/** @param {Choices} choices */
const remembered = ({ rules, grade, bot, boards, minutes }) => ({ rules, grade, bot, boards, minutes });

/**
 * Asks for the choices, and opens the game. Closing the dialog cancels it.
 * @template Own
 * @param {AbortSignal} page @param {object} setup @param {string} setup.title @param {string} setup.submit
 * @param {Own} [setup.own] The choices of this dialog alone, as they start.
 * @param {(choices: Choices & Own, field: FieldOf<Choices & Own>) => import("preact").ComponentChild} setup.fields
 * @param {(choices: Choices & Own, signal: AbortSignal, typed: Record<string, string>) => Promise<void>} setup.open
 */
export function openSetup(page, { title, submit, own, fields, open }) {
  /** @param {{signal: AbortSignal}} props */
  function Setup({ signal }) {
    const { choices, field } = useChoices(/** @type {Choices & Own} */ ({ ...remembered(settings), ...own }));
    const send = (/** @type {Record<string, string>} */ typed) =>
      open(choices, signal, typed).then(() => changeSettings(remembered(choices)));
    return (
      <Form submit={submit} onSend={send}>
        {fields(choices, field)}
      </Form>
    );
  }
  openRequestDialog(title, (signal) => <Setup signal={signal} />, page);
}

/** @param {Field<Rules>} props */
export const RulesField = (props) => (
  <Choice
    legend={t("setup-rules")}
    options={RULE_NAMES}
    label={(rules) => t(`rules-${rules}`)}
    help={t(`setup-rules-help-${/** @type {Rules} */ (props.value)}`)}
    {...props}
  />
);

/** @param {Field<"any" | "easy" | "medium" | "hard">} props */
export const GradeField = (props) => (
  <Choice
    legend={t("setup-grade")}
    options={["any", "easy", "medium", "hard"]}
    label={(grade) => t(grade === "any" ? "setup-grade-any" : `grade-${grade}`)}
    {...props}
  />
);

/** @param {Field<"open" | "blind">} props */
export const BoardsField = (props) => (
  <Choice
    legend={t("setup-boards")}
    options={["open", "blind"]}
    label={(boards) => t(`setup-boards-name-${boards}`)}
    help={t(props.value === "blind" ? "setup-boards-help-blind" : "setup-boards-help-open")}
    {...props}
  />
);

/** @param {string} minutes */
export const minutesText = (minutes) => t("setup-minutes", { count: Number(minutes) });

/** @param {Field<"3" | "5" | "10" | "20" | "60">} props */
export const LimitField = (props) => (
  <Choice
    legend={t("setup-time-limit")}
    options={["3", "5", "10", "20", "60"]}
    label={minutesText}
    {...props}
  />
);

/** The fields of `create` for a winnable deal of the chosen rules and difficulty. @param {Choices} choices */
export const chosenDeal = ({ rules, grade }) => ({ rules, ...(grade !== "any" && { grade }) });
