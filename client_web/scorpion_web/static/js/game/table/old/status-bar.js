/** The top of the table: what game this is, its clock, its audience and the menu. */

import { openSettings } from "../../../platform/app/settings-dialog.jsx";
import { copyLink } from "../../../platform/old/clipboard.js";
import { iconButton, link } from "../../../platform/old/controls.js";
import { menuEntry, openDialog } from "../../../platform/old/dialog.js";
import { h, refill, setText } from "../../../platform/old/dom.js";
import { icon } from "../../../platform/old/icons.js";
import { count, dayName, dotted, duration } from "../../../platform/text/format.js";
import { gameName, gameTerms } from "../../../platform/text/names.js";
import { WHY_UNRANKED, WHY_UNRATED } from "../../../platform/text/results.js";
import { readClock } from "../standings.js";
import { openShortcuts } from "./shortcuts.js";

/**
 * @import { Race } from "../../../platform/net/protocol.js"
 * @import { Child } from "../../../platform/old/dom.js"
 * @import { GameSource, TableOptions } from "./source.js"
 */

/** @param {GameSource} source @param {TableOptions} options */
export function statusBar(source, options) {
  const { subtitle, banner, watchLink, menu } = options;
  const title = h("h1");
  const terms = h("p", "muted");
  const audience = h("span", { class: "badge audience", role: "img" });
  const clock = h("span", { class: "clock", role: "timer" });
  const element = h(
    "div",
    "status-bar",
    h("a", { class: "icon-button to-lobby", href: "/", "aria-label": "Lobby" }, icon("back")),
    h("div", "game-title", h("hgroup", {}, title, terms), banner),
    audience,
    clock,
    iconButton("more", "Menu", () => openMenu(source.race, watchLink, menu?.())),
  );
  return {
    element,
    update() {
      const { spectators, result } = source.race;
      setText(title, options.title ?? gameName(source.race));
      setText(terms, subtitle ?? termsOf(source.race));
      audience.hidden = spectators === 0;
      audience.ariaLabel = audience.title = count(spectators, "spectator");
      refill(audience, spectators, () => [icon("eye"), spectators]);
      const { name, ms, urgent } = readClock(source);
      clock.ariaLabel = clock.title = name;
      clock.classList.toggle("urgent", urgent);
      clock.classList.toggle("stopped", !source.isConnected && !result);
      setText(clock, duration(ms));
    },
  };
}

/** @param {Race} race */
function termsOf(race) {
  return dotted(
    race.you === null && !race.result && "Watching",
    race.unrated && "Unrated",
    race.day && dayName(race.day),
    gameTerms(race),
    race.unranked && (race.unranked === "practice" ? "Practice" : "Unranked"),
    mayBeUnwinnable(race) && "May be unwinnable",
  );
}

/** @param {Race} race */
const mayBeUnwinnable = ({ proved, result }) => proved === false && result?.reason !== "solved";

/** The terms in full, for which a phone's status bar has no room. @param {Race} race */
function explainTerms(race) {
  const { unranked, unrated, limit_ms } = race;
  return [
    `${gameTerms(race)}.`,
    mayBeUnwinnable(race) && "This deal has not been proved winnable.",
    unranked && `Not ranked, because ${WHY_UNRANKED[unranked]}.`,
    unrated && `Not rated, because ${WHY_UNRATED[unrated]}.`,
    limit_ms !== null &&
      "If time runs out, the best progress wins; if that is level, whoever reached it first.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Race} race @param {string} [watchLink] @param {Child[]} [more] */
function openMenu(race, watchLink, more = []) {
  const entries = [
    watchLink && menuEntry("link", "Copy watch link", () => copyLink("Watch link", watchLink)),
    menuEntry("sliders", "Settings", openSettings),
    race.you !== null && menuEntry("keyboard", "Keyboard shortcuts", openShortcuts),
    link("/how-to-play", [icon("book"), "How to play"]),
  ];
  openDialog("Menu", h("p", "help", explainTerms(race)), h("div", "menu", ...more, entries));
}
