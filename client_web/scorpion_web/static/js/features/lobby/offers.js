/** What a player who is alone in the queue may race instead: first a ghost, and later a bot. */

import { after } from "../../platform/base/lifetime.js";
import { getGhostOffer } from "../../platform/net/api.js";
import { h, refill } from "../../platform/old/dom.js";
import { dotted, duration } from "../../platform/text/format.js";
import { RULES_NAMES } from "../../platform/text/names.js";
import { racerName } from "../../platform/text/results.js";
import { STANDARD_RULES } from "../../rules/rule-sets.js";
import { raceGhost, spar } from "../setup/races.jsx";
import { tile } from "./tile.jsx";

/** The server offers the bot at 15 s. */
const GHOST_AFTER_MS = 8000;

/** @param {import("./seeker.js").Seeker} seeker @param {AbortSignal} signal */
export function lonelyOffers(seeker, signal) {
  const element = h("div", { class: "offers", role: "status", tabindex: -1 });
  const rules = seeker.search.rated ? STANDARD_RULES : (seeker.search.rules ?? undefined);
  /** @type {import("../../platform/net/replies.js").GhostOffer | null} */
  let ghost = null;
  const draw = () =>
    refill(element, [ghost, seeker.offer], () => {
      if (!ghost && !seeker.offer) return null;
      return [
        h("p", "help", "Nobody yet. Keep waiting, or take an unrated race."),
        h(
          "div",
          "panel tiles",
          ghost && ghostTile(ghost, signal),
          seeker.offer &&
            tile("bot", "Race a bot of your size", "Its pace follows your results", () =>
              spar(signal, rules),
            ),
        ),
      ];
    });
  async function findGhost() {
    ghost = (await getGhostOffer(rules).catch(() => null))?.ghost ?? null;
    draw();
  }
  after(GHOST_AFTER_MS - seeker.waitedMs, findGhost, signal);
  seeker.changes.listen(draw, signal);
  return element;
}

/** @param {import("../../platform/net/replies.js").GhostOffer} ghost @param {AbortSignal} signal */
const ghostTile = ({ race, player, rules, clock_ms }, signal) =>
  tile(
    "ghost",
    `Race ${racerName({ player, ghost: true })}`,
    dotted(`A recorded win in ${duration(clock_ms)}`, RULES_NAMES[rules]),
    () => raceGhost(race, signal),
  );
