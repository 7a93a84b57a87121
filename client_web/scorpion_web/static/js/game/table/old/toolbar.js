/** The player's buttons. The keyboard's shortcuts run the same commands. */

import { pressable } from "../../../platform/old/controls.js";
import { confirmFirst } from "../../../platform/old/dialog.js";
import { h } from "../../../platform/old/dom.js";
import { icon } from "../../../platform/old/icons.js";
import { UNDO } from "../../../rules/game.js";
import { RESERVE } from "../../../rules/moves.js";

/**
 * @import { Child } from "../../../platform/old/dom.js"
 * @import { IconName } from "../../../platform/old/icons.js"
 * @import { OwnGame } from "../own-game.js"
 * @import { TableOptions } from "./source.js"
 * @typedef {{key: string, symbol: IconName, label: Child, enabled: () => boolean, run: () => unknown}} Command
 */

const HINT_QUESTION = {
  title: "Take a hint?",
  text: "A game with a hint does not count for the leaderboards.",
  yes: "Show the hint",
};
const GIVE_UP_QUESTION = {
  title: "Give up this game?",
  text: "It ends unsolved, and another game on this deal will not be ranked.",
  yes: "Give up",
};

/** @param {number} seats */
const resignQuestion = (seats) => ({
  title: "Resign?",
  text: seats === 2 ? "Your opponent wins the race." : "The others race on without you.",
  yes: "Resign",
});

/** A word that a phone has no room for. @param {string} word */
const optional = (word) => h("span", "optional", word);

/** @param {OwnGame} own @param {TableOptions} options */
export function toolbar(own, options) {
  const commands = commandsOf(own, options);
  const buttons = commands.map(({ symbol, label, run }) =>
    pressable(`tool ${symbol}`, run, icon(symbol), h("span", {}, label)),
  );
  return {
    commands,
    element: h("div", { class: "toolbar", role: "group", "aria-label": "Actions" }, buttons, options.tools),
    update() {
      for (const [index, { symbol, enabled }] of commands.entries()) {
        buttons[index].ariaDisabled = String(!enabled());
        buttons[index].classList.toggle("suggested", symbol === own.suggestion);
      }
    },
  };
}

/** @param {OwnGame} own @param {TableOptions} options @returns {Command[]} */
function commandsOf(own, { newDeal }) {
  const { source, hints } = own;
  const { mode, seats } = source.race;
  /** @param {() => string | null} action */
  const playing = (action) => ({ enabled: () => own.allows(action()), run: () => own.move(action()) });
  /** @type {Command} */
  const hint = {
    key: "h",
    symbol: "bulb",
    label: "Hint",
    enabled: () => own.canPlay() && !hints.waiting,
    run: () => (source.race.ranked ? confirmFirst(HINT_QUESTION, () => hints.ask()) : hints.ask()),
  };
  /** @type {Command} */
  const deal = { key: "n", symbol: "plus", label: "New Deal", enabled: () => true, run: () => newDeal?.() };
  /** @type {Command} */
  const resign = {
    key: "q",
    symbol: "flag",
    label: seats.length === 1 ? "Give Up" : "Resign",
    enabled: () => own.canPlay(),
    run: () =>
      confirmFirst(seats.length === 1 ? GIVE_UP_QUESTION : resignQuestion(seats.length), () =>
        source.resign?.(),
      ),
  };
  return [
    { key: "u", symbol: "undo", label: "Undo", ...playing(() => UNDO) },
    { key: "y", symbol: "redo", label: "Redo", ...playing(() => own.redoable) },
    { key: "d", symbol: "reserve", label: [optional("Deal"), " Reserve"], ...playing(() => RESERVE) },
    ...(source.hint && mode === "solo" ? [hint] : []),
    {
      key: "r",
      symbol: "restart",
      label: ["Restart ", optional("Deal")],
      enabled: () => own.allows(UNDO),
      run: () => own.restart(),
    },
    // A solo game is given up by New Deal. A daily one takes a step of its own.
    ...(mode === "solo" ? [newDeal && deal] : [source.resign && resign]).filter((it) => it !== undefined),
  ];
}
