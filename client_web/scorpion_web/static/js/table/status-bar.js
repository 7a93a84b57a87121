/** The top of the table: what game this is, its clock, its audience and the menu. */

import { publicLink } from "../app/session.js";
import { openSettings } from "../app/settings-dialog.js";
import { count, dayName, dotted, duration } from "../text/format.js";
import { gameName, gameTerms } from "../text/names.js";
import { copyLink } from "../ui/clipboard.js";
import { button, iconButton, link } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { h, refill, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openShortcuts } from "./shortcuts.js";
import { readClock } from "./standings.js";

/**
 * @import { Race } from "../net/protocol.js"
 * @import { RaceFeed } from "../race/feed.js"
 * @import { IconName } from "../ui/icons.js"
 */

/** @param {RaceFeed} feed */
export function statusBar(feed) {
  const terms = h("p", "muted");
  const audience = h("span", { class: "badge audience", role: "img" });
  const clock = h("span", { class: "clock", role: "timer" });
  const element = h(
    "div",
    "status-bar",
    h("a", { class: "icon-button to-lobby", href: "/", "aria-label": "Lobby" }, icon("back")),
    h("hgroup", {}, h("h1", {}, gameName(feed.race)), terms),
    audience,
    clock,
    iconButton("more", "Menu", () => openMenu(feed.race)),
  );
  return {
    element,
    update() {
      const { spectators } = feed.race;
      setText(terms, termsOf(feed.race));
      audience.hidden = spectators === 0;
      audience.ariaLabel = audience.title = count(spectators, "spectator");
      refill(audience, spectators, () => [icon("eye"), spectators]);
      const { name, ms, urgent } = readClock(feed);
      clock.ariaLabel = clock.title = name;
      clock.classList.toggle("urgent", urgent);
      setText(clock, duration(ms));
    },
  };
}

/** @param {Race} race */
function termsOf(race) {
  const delay = race.delay_ms && !race.result && `Boards ${Math.round(race.delay_ms / 1000)} s late`;
  return dotted(
    race.you === null && !race.result && !delay && "Watching",
    delay || null,
    race.day && dayName(race.day),
    gameTerms(race),
    race.unranked && "Unranked",
  );
}

/** @param {Race} race */
function openMenu(race) {
  /** @param {IconName} symbol @param {string} label @param {() => unknown} task */
  const entry = (symbol, label, task) =>
    button([icon(symbol), label], () => {
      closeDialogs();
      return task();
    });
  const entries = [
    race.mode !== "daily" &&
      entry("link", "Copy watch link", () => copyLink("Watch link", publicLink(`/race/${race.race}`))),
    entry("sliders", "Settings", openSettings),
    race.you !== null && entry("keyboard", "Keyboard shortcuts", openShortcuts),
    link("/how-to-play", [icon("book"), "How to play"]),
  ];
  openDialog("Menu", h("div", "menu", entries));
}
