/** The player's buttons. The keyboard's shortcuts run the same commands. */

import { RESTART, UNDO } from "../rules/game.js";
import { RESERVE } from "../rules/moves.js";
import { openNewDeal } from "../setup/solo.js";
import { toast } from "../ui/announce.js";
import { pressable } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @import { Child } from "../ui/dom.js"
 * @import { IconName } from "../ui/icons.js"
 * @import { OwnGame } from "./own-game.js"
 * @typedef {{key: string, symbol: IconName, label: Child, enabled: () => boolean, run: () => void}} Command
 */

const RESTART_QUESTION = {
  title: "Restart this deal?",
  text: "The cards go back to the opening position, and the clock runs on. This cannot be undone.",
  yes: "Restart",
};
const HINT_QUESTION = {
  title: "Take a hint?",
  text: "A game with a hint does not count for the leaderboards.",
  yes: "Show the hint",
};
const RESIGN_QUESTION = { title: "Resign?", text: "Your opponent wins the race.", yes: "Resign" };

/** A word that a phone has no room for. @param {string} word */
const optional = (word) => h("span", "optional", word);

/** @param {OwnGame} own @param {AbortSignal} signal */
export function toolbar(own, signal) {
  const commands = commandsOf(own, signal);
  const buttons = commands.map(({ symbol, label, run }) =>
    pressable(`tool ${symbol}`, run, icon(symbol), h("span", {}, label)),
  );
  return {
    commands,
    element: h("div", { class: "toolbar", role: "group", "aria-label": "Actions" }, buttons),
    update() {
      for (const [index, { symbol, enabled }] of commands.entries()) {
        buttons[index].ariaDisabled = String(!enabled());
        buttons[index].classList.toggle(
          "suggested",
          symbol === "reserve" && own.hints.suggestion === RESERVE,
        );
      }
    },
  };
}

/** @param {OwnGame} own @param {AbortSignal} signal @returns {Command[]} */
function commandsOf(own, signal) {
  const { feed, hints } = own;
  /** @param {() => string | null} action */
  const playing = (action) => ({ enabled: () => own.allows(action()), run: () => own.move(action()) });
  /** @type {Command} */
  const hint = {
    key: "h",
    symbol: "bulb",
    label: "Hint",
    enabled: () => own.canPlay() && !hints.waiting,
    run: () => (feed.race.ranked ? confirmFirst(HINT_QUESTION, () => hints.ask()) : hints.ask()),
  };
  /** @type {Command} */
  const newDeal = {
    key: "n",
    symbol: "plus",
    label: "New Deal",
    enabled: () => true,
    run: () => openNewDeal(signal, feed.race),
  };
  /** @type {Command} */
  const resign = {
    key: "q",
    symbol: "flag",
    label: "Resign",
    enabled: () => own.canPlay(),
    run: () =>
      confirmFirst(RESIGN_QUESTION, () => feed.send("resign") || toast("Resigning needs a connection.")),
  };
  return [
    { key: "u", symbol: "undo", label: "Undo", ...playing(() => UNDO) },
    { key: "y", symbol: "redo", label: "Redo", ...playing(() => own.redoable) },
    { key: "d", symbol: "reserve", label: [optional("Deal"), " Reserve"], ...playing(() => RESERVE) },
    ...(feed.race.mode === "solo" ? [hint] : []),
    {
      key: "r",
      symbol: "restart",
      label: ["Restart ", optional("Deal")],
      enabled: () => own.allows(UNDO),
      run: () => confirmFirst(RESTART_QUESTION, () => own.move(RESTART)),
    },
    feed.race.seats.length === 1 ? newDeal : resign,
  ];
}
