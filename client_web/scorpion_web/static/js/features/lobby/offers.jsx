/** What a player who is alone in the queue may race instead: first a ghost, and later a bot. */

import { useState } from "preact/hooks";
import { after } from "../../platform/base/lifetime.js";
import { getGhostOffer } from "../../platform/net/api.js";
import { dotted, duration } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { useChanges, useLifetime, useWhile } from "../../platform/ui/hooks.js";
import { STANDARD_RULES } from "../../rules/rule-sets.js";
import { raceGhost, spar } from "../setup/races.jsx";
import { Tile } from "./tile.jsx";

/** The server offers the bot at 15 s. */
const GHOST_AFTER_MS = 8000;

/** @param {{seeker: import("./seeker.js").Seeker}} props */
export function LonelyOffers({ seeker }) {
  const signal = useLifetime();
  const rules = seeker.search.rated ? STANDARD_RULES : (seeker.search.rules ?? undefined);
  const [ghost, setGhost] = useState(
    /** @type {import("../../platform/net/replies.js").GhostOffer | null} */ (null),
  );
  const findGhost = () =>
    getGhostOffer(rules).then(
      (offer) => setGhost(offer.ghost),
      () => {},
    );
  useWhile(() => after(GHOST_AFTER_MS - seeker.waitedMs, findGhost, signal));
  useChanges(seeker.changes);
  if (!ghost && !seeker.offer) return <div class="offers" role="status" />;
  return (
    <div class="offers" role="status">
      <p class="help">{t("offers-nobody")}</p>
      <div class="panel tiles">
        {ghost && (
          <Tile
            icon="ghost"
            title={t("offers-ghost", { rival: racerName({ player: ghost.player, ghost: true }) })}
            detail={dotted(
              t("offers-ghost-detail", { time: duration(ghost.clock_ms) }),
              t(`rules-${ghost.rules}`),
            )}
            onPress={() => raceGhost(ghost.race, signal)}
          />
        )}
        {seeker.offer && (
          <Tile
            icon="bot"
            title={t("offers-bot")}
            detail={t("offers-bot-detail")}
            onPress={() => spar(signal, rules)}
          />
        )}
      </div>
    </div>
  );
}
