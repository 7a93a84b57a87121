/** Starting a solo game: at once, or through the New Deal dialog. */

import { settings } from "../../platform/base/settings.js";
import { Refusal } from "../../platform/net/refusal.js";
import { dotted } from "../../platform/text/format.js";
import { findSeed } from "../../platform/text/pasted.js";
import { t } from "../../platform/text/text.js";
import { Button } from "../../platform/ui/controls.jsx";
import { Choice, Fold, TextField, Toggle } from "../../platform/ui/fields.jsx";
import { chosenDeal, GradeField, openSetup, RulesField } from "./fields.jsx";
import { openGame } from "./start-game.js";

const KINDS = /** @type {const} */ (["winnable", "shuffle", "seed"]);

/** @param {AbortSignal} signal */
export const playSolo = (signal, rules = settings.rules, practice = false) =>
  openGame({ opponent: "none", ...chosenDeal(settings), rules, ...(practice && { practice }) }, signal);

/** @param {AbortSignal} signal @param {string} [day] By default, today. */
export const playDaily = (signal, day) =>
  openGame({ opponent: "none", daily: true, ...(day && { day }) }, signal);

/**
 * @param {AbortSignal} page
 * @param {{id: string, endAndReview?: () => unknown}} [replaced] The game on the table, if it is to be given up.
 */
export const openNewDeal = (page, replaced, practice = false) =>
  openSetup(page, {
    title: t("setup-new-deal"),
    submit: t("setup-deal-submit"),
    own: { kind: /** @type {typeof KINDS[number]} */ ("winnable"), practice },
    fields: ({ kind, practice: coached }, field) => [
      // It comes first, because a short screen shows the button that deals without the last fields.
      replaced && (
        <p class="help with-button">
          <span>{t("setup-gives-up")}</span>
          {replaced.endAndReview && (
            <Button look="small" onPress={replaced.endAndReview}>
              {t("setup-give-up-and-review")}
            </Button>
          )}
        </p>
      ),
      <RulesField {...field("rules")} />,
      kind === "winnable" && <GradeField {...field("grade")} />,
      <Fold
        key="more"
        now={dotted(t(`setup-kind-name-${kind}`), coached && t("setup-practice"))}
        open={practice}
      >
        <Toggle label={t("setup-practice")} help={t("setup-practice-help")} {...field("practice")} />
        <Choice
          legend={t("setup-kind")}
          options={KINDS}
          label={(option) => t(`setup-kind-name-${option}`)}
          help={t(`setup-kind-help-${kind}`)}
          {...field("kind")}
        />
      </Fold>,
      kind === "seed" && (
        <TextField
          label={t("setup-seed")}
          help={t("setup-seed-help")}
          name="seed"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
        />
      ),
    ],
    open({ kind, practice, ...choices }, signal, { seed }) {
      const shuffled = kind === "shuffle" ? { any_shuffle: true } : chosenDeal(choices);
      const source = kind === "seed" ? { seed: seedIn(seed) } : shuffled;
      const order = { rules: choices.rules, ...source, ...(practice && { practice }) };
      return openGame({ opponent: "none", ...order }, signal, replaced?.id);
    },
  });

/** It is checked here, since a game that is dealt offline meets no server. @param {string} typed */
function seedIn(typed) {
  const seed = findSeed(typed);
  if (!seed) throw new Refusal({ code: "bad_message", message: t("refusal-bad_seed") });
  return seed;
}
