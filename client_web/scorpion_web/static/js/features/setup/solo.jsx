/** Starting a solo game: at once, or through the New Deal dialog. */

import { settings } from "../../platform/base/settings.js";
import { button } from "../../platform/old/controls.js";
import { fill, h } from "../../platform/old/dom.js";
import { choice, textField, toggle } from "../../platform/old/fields.js";
import { chosenDeal, gradeField, lastChoices, openSetup, rulesField } from "./fields.jsx";
import { openGame } from "./start-game.js";

/** @import { Order } from "../../platform/net/protocol.js" */

const KINDS = { winnable: "Winnable", shuffle: "Any shuffle", seed: "Play seed…" };

/** @type {Record<string, string>} */
const KIND_SUMMARIES = {
  winnable: "The solver has proved that it can be won.",
  shuffle: "As with real cards, there may be no way to win.",
  seed: "A seed always gives the same deal. The game is not ranked.",
};

/** @param {AbortSignal} signal */
export const playSolo = (signal, rules = settings.rules, practice = false) =>
  openGame({ opponent: "none", ...chosenDeal(settings), rules, ...(practice && { practice }) }, signal);

/** @param {AbortSignal} signal @param {string} [day] By default, today. */
export const playDaily = (signal, day) =>
  openGame({ opponent: "none", daily: true, ...(day && { day }) }, signal);

/**
 * @param {AbortSignal} signal
 * @param {{id: string, endAndReview?: () => unknown}} [replaced] The game on the table, if it is to be given up.
 */
export function openNewDeal(signal, replaced, practice = false) {
  const choices = lastChoices();
  let kind = "winnable";
  const details = h("div", "stack", gradeField(choices));
  /** @param {string} chosen */
  const choose = (chosen) => {
    kind = chosen;
    details.hidden = kind === "shuffle";
    fill(details, kind === "seed" ? seedField() : gradeField(choices));
  };
  /** @param {Record<string, string>} values @returns {Order} */
  const order = ({ seed }) => {
    const source = seed
      ? { seed: seed.trim().toLowerCase() }
      : kind === "shuffle"
        ? { any_shuffle: true }
        : chosenDeal(choices);
    return { opponent: "none", rules: choices.rules, ...source, ...(practice && { practice }) };
  };
  const fields = [
    // It comes first, because a short screen shows the button that deals without the last fields.
    replaced &&
      h(
        "p",
        "help with-button",
        "The game on the table will be given up.",
        replaced.endAndReview && button("Give up and review", replaced.endAndReview, "small"),
      ),
    rulesField(choices),
    choice("Deal", KINDS, kind, choose, (chosen) => KIND_SUMMARIES[chosen]),
    details,
    toggle("Practice", "A coach points out mistakes. Not ranked.", practice, (on) => {
      practice = on;
    }),
  ];
  openSetup({ title: "New Deal", fields, submit: "Deal", choices, order, replaced: replaced?.id }, signal);
}

const seedField = () =>
  textField(
    "Seed",
    {
      name: "seed",
      pattern: "\\s*[a-zA-Z0-9\\-]{1,64}\\s*",
      autocapitalize: "none",
      autocomplete: "off",
      spellcheck: "false",
    },
    "Up to 64 letters, digits and hyphens, such as 42.",
  );
