/** The way into the lessons, and the rules to look up. */

import { LESSONS } from "../features/lessons/curriculum.js";
import { isDone } from "../features/lessons/progress.js";
import { playSolo } from "../features/setup/solo.jsx";
import { openShortcuts } from "../game/table/shortcuts.jsx";
import { setTitle } from "../platform/app/title.js";
import { actions, button, link } from "../platform/old/controls.js";
import { h } from "../platform/old/dom.js";
import { badge, linkRow, panel } from "../platform/old/parts.js";
import { RULES_NAMES, RULES_SUMMARIES } from "../platform/text/names.js";
import { ADDRESS_NOTICE } from "../platform/text/privacy.js";

/** @import { Visit } from "../platform/app/router.jsx" */

const RULES = [
  "Build four columns, each one suit from King down to Ace.",
  "Any face-up card can move, with all that lies on it. It goes on the next higher card of its suit, when that one ends another column. Nothing goes on an Ace.",
  "A face-down card turns up when it is uncovered.",
  "An empty column takes a King.",
  "Once a game, at any time, deal the reserve onto the first three columns.",
  "Undo and restart cost only time.",
];

const SCORING = [
  "A solo win scores 5,000,000 ÷ (10 × moves + seconds). A move that you take back is not counted.",
  "It goes on the leaderboards if the server picked the deal, it was your first game on it, and you took no hint.",
  "The daily deal is the same for all, and changes at 00:00 UTC. Only your first game counts, and only for the daily leaderboard.",
];

const RACING = [
  "Both racers get the same winnable deal at the same moment, and the first to finish wins.",
  "At the time limit, the higher best progress wins; if that is level, whoever reached it first.",
  "Progress runs to 100: 1 for each card on its next higher card, 3 for each card turned up, and 4 for each finished suit.",
  "Resigning loses. If your opponent is offline for a minute, you may claim the win.",
];

const FAIR_PLAY = [
  "Ranked games and rated races are checked for signs of cheating. A sign only asks a moderator to look.",
  "A rating is provisional until ten races are really played, against at least four opponents.",
  ADDRESS_NOTICE,
];

/** @param {string[]} items */
const list = (items) =>
  h(
    "ul",
    "points",
    items.map((item) => h("li", {}, item)),
  );

function lessons() {
  const done = LESSONS.filter(({ id }) => isDone(id)).length;
  const start = done === 0 ? "Start the lessons" : done < LESSONS.length ? "Carry on" : "Start again";
  const rows = LESSONS.map(({ id, title }, index) =>
    linkRow(`/learn/${id}`, `${index + 1}. ${title}`, null, isDone(id) && badge("Done", "good")),
  );
  return panel("Learn by playing", link("/learn", start, "primary"), h("ol", "rows", rows));
}

/** @param {Visit} visit */
export function page({ signal }) {
  setTitle("How to play");
  const ruleSets = Object.entries(RULES_NAMES).map(([rules, name]) =>
    h("div", {}, h("h3", {}, name), h("p", {}, RULES_SUMMARIES[rules])),
  );
  return h(
    "div",
    "page guide",
    h("h1", {}, "How to play"),
    h("div", "side-by-side", lessons(), panel("The rules", list(RULES))),
    h(
      "div",
      "side-by-side",
      panel("Three rule sets", ruleSets),
      panel("Scoring", list(SCORING)),
      panel("How a race is decided", list(RACING)),
    ),
    panel("Fair play and privacy", list(FAIR_PLAY)),
    actions(
      button("Play solo", () => playSolo(signal), "primary"),
      button("Keyboard shortcuts", openShortcuts),
    ),
  );
}
