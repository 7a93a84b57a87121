/** How a player did against the deal's par and their own best, for the result card. */

import { get } from "../../platform/net/api.js";
import { dotted, duration, signed } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { useLoad } from "../../platform/ui/hooks.js";

/** @import { Http } from "../../platform/net/replies.js" */

/** @param {{race: import("../../platform/net/protocol.js").Race, you: number}} props */
export function ParLine({ race: { race, seats }, you }) {
  const { value, error } = useLoad(() => get("races/{id}/par", { path: { id: race } }), [race]);
  return (
    <p class="help par-line" role="status">
      {value ? againstPar(value) : t(error ? "par-unavailable" : "par-looking")}
      {value?.skill != null && (
        <span>
          {bestText(value)} <a href={`/player/${seats[you].player?.id}`}>{skillText(value.skill, value)}</a>
        </span>
      )}
    </p>
  );
}

/** @param {Http["AgainstPar"]} result */
function againstPar({ par, time_ms, moves }) {
  if (!par) return t("par-none");
  const stated = t("par-stated", { time: duration(par.time_ms), count: par.moves });
  if (time_ms == null || moves == null) return stated;
  const [seconds, extra] = [Math.floor(time_ms / 1000) - par.time_ms / 1000, moves - par.moves];
  return dotted(
    stated,
    t(`par-time-${side(seconds)}`, { time: duration(1000 * Math.abs(seconds)) }),
    t(`par-moves-${side(extra)}`, { count: Math.abs(extra) }),
  );
}

/** @param {number} gap */
const side = (gap) => (gap < 0 ? "under" : gap > 0 ? "over" : "level");

/** @param {Http["AgainstPar"]} result */
function bestText({ new_best, best_ms }) {
  if (new_best) return <strong>{t(`par-new-best-${new_best}`)}</strong>;
  return best_ms && t("par-best", { time: duration(best_ms) });
}

/** @param {number} skill @param {Http["AgainstPar"]} result */
const skillText = (skill, { skill_before }) =>
  skill_before && skill_before !== skill
    ? t("par-skill-changed", { skill, change: signed(skill - skill_before) })
    : t("par-skill", { skill });
