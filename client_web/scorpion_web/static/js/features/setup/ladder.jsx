/** The choice of a bot: the sparring bot, or a step of the ladder of levels. */

import { me } from "../../platform/app/session.js";
import { getLadder } from "../../platform/net/api.js";
import { h, setText } from "../../platform/old/dom.js";
import { choice } from "../../platform/old/fields.js";
import { icon } from "../../platform/old/icons.js";

/**
 * @import { Ladder } from "../../platform/net/replies.js"
 * @typedef {{bot: string}} Choices Such as "sparring" or "level 2".
 */

const SPARRING = "sparring";

/** @param {Choices} choices @param {{sparring?: boolean}} [offer] A party has no one player to spar with. */
export function ladderField(choices, { sparring = true } = {}) {
  const { player, server } = me();
  /** @type {Ladder | null} */
  let ladder = null;
  // An object lists its numbered keys first, so the levels' are not bare numbers.
  const labels = {
    ...(sparring && { [SPARRING]: "Your size" }),
    ...Object.fromEntries(server.levels.map(({ level }) => [`level ${level}`, String(level)])),
  };
  /** @param {string} bot */
  const describe = (bot) => {
    const found = server.levels.find(({ level }) => level === levelOf(bot));
    if (!found) return sparringText(ladder);
    const beaten = ladder?.beaten.includes(found.level) ? " You have beaten it." : "";
    return `${found.name} moves about every ${found.seconds} seconds.${beaten}`;
  };
  const field = choice("Opponent", labels, choices.bot, (bot) => Object.assign(choices, { bot }), describe);
  field.classList.add("ladder");

  /** @param {Ladder} found */
  function show(found) {
    ladder = found;
    for (const level of found.beaten) {
      const step = field.querySelector(`label:has([value="level ${level}"])`);
      step?.append(h("span", { class: "beaten", role: "img", "aria-label": "beaten" }, icon("check")));
    }
    setText(field.querySelector(".help") ?? field, describe(choices.bot));
  }
  // Without an answer the choice still works, and only the ticks are missing.
  if (player) getLadder(player.id).then(show, () => null);
  return field;
}

/** @param {Ladder | null} ladder */
function sparringText(ladder) {
  const pace = ladder
    ? `: now a move about every ${Number((ladder.pace_ms / 1000).toPrecision(2))} seconds`
    : "";
  return `Your results set its pace before each race${pace}.`;
}

/** NaN for the sparring bot. @param {string} bot */
const levelOf = (bot) => Number(bot.split(" ")[1]);

/** The fields of `create` that name the bot. @param {Choices} choices */
export const chosenBot = ({ bot }) => (bot === SPARRING ? { sparring: true } : { level: levelOf(bot) });
