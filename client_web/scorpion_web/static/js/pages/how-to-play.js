/** The rules, illustrated. */

import { setTitle } from "../app/title.js";
import { diagram } from "../guide/diagram.js";
import { playSolo } from "../setup/solo.js";
import { openShortcuts } from "../table/shortcuts.js";
import { RULES_NAMES, RULES_SUMMARIES } from "../text/names.js";
import { actions, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { panel } from "../ui/parts.js";

/** @import { Visit } from "../app/router.js" */

const LESSONS = [
  {
    title: "Build four suits, King to Ace",
    text: "A card goes on the next higher card of its own suit, when that one is at the end of another column. Nothing goes on an Ace.",
    picture: "The 8 of hearts moves onto the 9 of hearts.",
    positions: ["JH TH 9H+/4C 8H*", "JH TH 9H 8H/4C"],
  },
  {
    title: "Any face-up card can move",
    text: "Every card lying on it comes along, in whatever order. A face-down card turns up as soon as it is uncovered.",
    picture: "The 6 of spades moves onto the 7 with two other cards on it, and a card turns up.",
    positions: ["7S+/?? ?? 6S* QD* 2C*", "7S 6S QD 2C/?? AH"],
  },
  {
    title: "Kings fill empty columns",
    text: "A King has nowhere else to go, so an empty column is precious.",
    picture: "The King of clubs moves into an empty column.",
    positions: ["/5D KC* 3H*", "KC 3H/5D"],
  },
  {
    title: "Deal the reserve once",
    text: "At any time, its three cards land on the first three columns. Undo and restart are always there, and cost only time.",
    picture: "Three columns, each with one card of the reserve on its end.",
    positions: ["?? 9D 2S*/?? JS KD*/?? 4H TC*"],
  },
];

const SCORING = [
  "A solo win scores 5,000,000 ÷ (10 × moves + seconds). A move that you take back is not counted.",
  "It goes on the leaderboards if the server picked the deal, it was your first game on it, and you took no hint.",
  "The daily deal is the same for all, and changes at 00:00 UTC. Only your first game counts.",
];

const RACING = [
  "Both racers get the same winnable deal at the same moment, and the first to finish wins.",
  "At the time limit, the higher best progress wins; if that is level, whoever reached it first.",
  "Progress runs to 100: 1 for each card on its next higher card, 3 for each card turned up, and 4 for each finished suit.",
  "Resigning loses. If your opponent is offline for a minute, you may claim the win.",
];

const TIPS = [
  "Turn up face-down cards early. Until then you are guessing.",
  "Before you move a pile, look at its last card: that becomes the only way onto the column.",
  "An Ace ends a column. Make sure that what lies under it can still move away.",
  "A card cannot move within its column, so avoid burying an 8 under its own 9.",
  "Keep the reserve until you need it, but deal it before you give up on a line.",
];

/** @param {string[]} items */
const list = (items) =>
  h(
    "ul",
    "points",
    items.map((item) => h("li", {}, item)),
  );

/** @param {Visit} visit */
export function page({ signal }) {
  setTitle("How to play");
  const lessons = LESSONS.map(({ title, text, picture, positions }) =>
    h("section", "panel lesson", diagram(picture, ...positions), h("h2", {}, title), h("p", {}, text)),
  );
  const ruleSets = Object.entries(RULES_NAMES).map(([rules, name]) =>
    h("div", {}, h("h3", {}, name), h("p", {}, RULES_SUMMARIES[rules])),
  );
  const intro = "Tap a card, then the column that it goes to, or drag it there.";
  return h(
    "div",
    "page guide",
    h("hgroup", {}, h("h1", {}, "How to play"), h("p", "muted", intro)),
    h("div", "side-by-side", lessons),
    h(
      "div",
      "side-by-side",
      panel("Three rule sets", ruleSets),
      panel("Scoring", list(SCORING)),
      panel("How a race is decided", list(RACING)),
      panel("Tips", list(TIPS)),
    ),
    actions(
      button("Play solo", () => playSolo(signal), "primary"),
      button("Keyboard shortcuts", openShortcuts),
    ),
  );
}
