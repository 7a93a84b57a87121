/** Starting a solo game: at once, or through the New Deal dialog. */

import { settings } from "../app/settings.js";
import { openGame } from "../race/start.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { choice, form, textField } from "../ui/fields.js";
import { chosenDeal, gradeField, rulesField } from "./fields.js";

/** @import { Race } from "../net/protocol.js" */

const KINDS = { winnable: "Winnable", shuffle: "Any shuffle", seed: "Play seed…" };

/** @type {Record<string, string>} */
const KIND_SUMMARIES = {
  winnable: "The solver has proved that it can be won.",
  shuffle: "As with real cards, there may be no way to win.",
  seed: "A seed always gives the same deal. The game is not ranked.",
};

/** @param {AbortSignal} signal */
export const playSolo = (signal, rules = settings.rules) =>
  openGame({ opponent: "none", ...chosenDeal(), rules }, signal);

/** @param {AbortSignal} signal */
export const playDaily = (signal) => openGame({ opponent: "none", daily: true }, signal);

/** @param {AbortSignal} signal @param {Race} [replaced] The game on the table. */
export function openNewDeal(signal, replaced) {
  let kind = "winnable";
  const details = h("div", "stack", gradeField());
  /** @param {string} chosen */
  const choose = (chosen) => {
    kind = chosen;
    details.hidden = kind === "shuffle";
    fill(details, kind === "seed" ? seedField() : gradeField());
  };
  /** @param {Record<string, string>} values */
  const deal = ({ seed }) => {
    const source = seed
      ? { seed: seed.trim().toLowerCase() }
      : kind === "shuffle"
        ? { any_shuffle: true }
        : chosenDeal();
    return openGame({ opponent: "none", rules: settings.rules, ...source }, signal, replaced);
  };
  const fields = [
    rulesField(),
    choice("Deal", KINDS, kind, choose, (chosen) => KIND_SUMMARIES[chosen]),
    details,
    replaced?.mode === "solo" &&
      !replaced.result &&
      h("p", "help", "The game on the table will be given up."),
  ];
  openDialog("New Deal", form(fields, "Deal", deal));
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
