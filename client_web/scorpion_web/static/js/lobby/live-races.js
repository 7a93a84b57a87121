/** The listed parties, and the races now running. The list refreshes itself while the tab is in view. */

import { every, onReturn } from "../app/lifetime.js";
import { getLiveRaces } from "../net/api.js";
import { dotted } from "../text/format.js";
import { gameName, gameTerms } from "../text/names.js";
import { link } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { badge, linkRow, panel, playerName } from "../ui/parts.js";
import { empty, loading } from "../ui/states.js";
import { partyRow } from "./party-row.js";

/** @import { LiveRace } from "../net/replies.js" */

const REFRESH_MS = 3000;

/** @param {AbortSignal} signal */
export function liveRaces(signal) {
  const list = h("div", { tabindex: -1 }, loading());
  let asking = false;
  async function refresh() {
    if (asking) return;
    asking = true;
    const reply = await getLiveRaces().catch(() => null);
    asking = false;
    refill(list, reply, () => {
      if (!reply) return empty("The list cannot be fetched just now. It will come back by itself.");
      const parties = reply.parties.map((party) =>
        partyRow(party, party.members < party.size ? badge("Open party", "accent") : badge("Full party")),
      );
      return parties.length + reply.races.length
        ? h("ul", "rows", parties, reply.races.map(row))
        : empty("Nobody is racing just now. Be the first.");
    });
  }
  refresh();
  every(REFRESH_MS, () => document.hidden || refresh(), signal);
  onReturn(refresh, signal);
  const element = panel("Live races", list);
  const heading = h(
    "div",
    "heading-row",
    element.firstElementChild,
    link("/join", "Join with a code", "small"),
  );
  element.prepend(heading);
  return element;
}

/** @param {LiveRace} race */
function row(race) {
  const [first, second] = race.players.map((player) => playerName(player));
  const title = [first, h("span", "help", " v "), second];
  return linkRow(`/race/${race.race}`, title, dotted(gameName(race), gameTerms(race)), badge("Live", "good"));
}
