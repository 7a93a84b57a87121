/** Where a *Beat my time* link leads: somebody's win, the way to play its deal, and everybody's first tries. */

import { playOn, raceGhost } from "../features/setup/races.jsx";
import { playDaily } from "../features/setup/solo.jsx";
import { winLink } from "../features/tries/beat-my-time.jsx";
import { triesTable } from "../features/tries/table.jsx";
import { redraw, redrawIfStale } from "../platform/app/router.jsx";
import { mayRace, me, refreshSession } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { dayChanges } from "../platform/app/today.js";
import { getTries, getWin } from "../platform/net/api.js";
import { isPassing, Refusal } from "../platform/net/refusal.js";
import { copyLink } from "../platform/old/clipboard.js";
import { actions, button, link } from "../platform/old/controls.js";
import { h } from "../platform/old/dom.js";
import { icon } from "../platform/old/icons.js";
import { panel } from "../platform/old/parts.js";
import { message } from "../platform/old/states.js";
import { dayName, dotted, duration, isolated } from "../platform/text/format.js";
import { RULES_NAMES } from "../platform/text/names.js";

/** @import { Tries, Win } from "../platform/net/replies.js" */

/** @param {import("../platform/app/router.jsx").Visit} visit */
export async function page({ id, query, signal }) {
  setTitle("Beat my time");
  try {
    const [win, tries] = await Promise.all([getWin(id, query.get("seat")), getTries(id), refreshSession()]);
    redrawIfStale(tries, () => getTries(id), signal);
    if (win.secret) dayChanges.listen(redraw, signal);
    return h("div", "page slim", challenge(id, win, tries, signal), panel("First tries", triesTable(tries)));
  } catch (error) {
    if (!(error instanceof Refusal) || isPassing(error.code)) throw error;
    const why =
      error.code === "no_such_race" ? "The link may be cut short, or its game deleted." : error.message;
    return message("No time to beat", why, link("/", "Go to the lobby", "primary"));
  }
}

/** @param {string} race @param {Win} win @param {Tries} tries @param {AbortSignal} signal */
function challenge(race, win, { first_try }, signal) {
  const { player, time_ms, day, seat } = win;
  const name =
    player.id === me().player?.id ? "You" : isolated(player.name) + (player.kind === "bot" ? " (bot)" : "");
  const facts = dotted(
    day ? `Daily deal of ${dayName(day)}` : RULES_NAMES[win.rules],
    win.offline && "Timed offline, by the player’s own device",
    win.helped && "With help",
    time_ms === null ? "Played on from another game" : !win.first_try && "Not a first try",
  );
  const { label, play, terms } = wayToPlay(race, win, signal);
  const isUnderWay = me().games.some((game) => game.race === first_try);
  const stake = first_try
    ? "You have had your first try, so another game will not change the table."
    : "Only your first try counts, even if you give it up or leave.";
  return h(
    "section",
    "panel stack challenge",
    h("span", "emblem"),
    h(
      "hgroup",
      {},
      h("h1", {}, `${name} solved this deal${time_ms === null ? "" : ` in ${duration(time_ms)}`}`),
      h("p", "help", facts),
    ),
    h("p", {}, isUnderWay ? "Your first try is still under way." : `${terms} ${stake}`),
    actions(
      isUnderWay ? link(`/race/${first_try}`, "Carry on", "primary") : button(label, play, "primary"),
      button([icon("link"), "Copy link"], () => copyLink("Challenge link", winLink(race, seat))),
    ),
    h("a", { href: "/how-to-play" }, "How to play"),
  );
}

/** A ghost needs a public deal, a pace that the server saw, and a visitor who may race. @param {string} race @param {Win} win @param {AbortSignal} signal */
function wayToPlay(race, { secret, day, seat, ghost_ms, time_ms }, signal) {
  if (secret && day) {
    const terms = "It is today’s deal, so its ghost stays hidden until 00:00 UTC.";
    return { label: "Play today’s deal", play: () => playDaily(signal, day), terms };
  }
  if (ghost_ms === null || !mayRace()) {
    const terms = "You play the same cards from the start.";
    return { label: "Play this deal", play: () => playOn({ race, seat, n: 0 }, signal), terms };
  }
  const pace =
    ghost_ms === time_ms ? "at its real pace" : `in ${duration(ghost_ms)}, without its long breaks`;
  return {
    label: [icon("ghost"), "Race the ghost"],
    play: () => raceGhost(race, signal, seat),
    terms: `The ghost replays that win ${pace}. The race ends when one of you solves it.`,
  };
}
