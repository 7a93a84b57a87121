import { number } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { Icon } from "../../platform/ui/controls.jsx";
import { PlayerName } from "../../platform/ui/parts.jsx";
import { goneLabel, scoreText } from "./state.js";

/** The best three. Those who share a rank stand equally high. @param {{party: import("../../platform/net/party-protocol.js").Party}} props */
export function Podium({ party }) {
  const best = party.members.filter(({ rank }) => rank !== null && rank <= 3).slice(0, 3);
  return (
    <ol class="podium" aria-label={t("party-podium")}>
      {best.map((member) => (
        <li class={`rank-${member.rank}`}>
          {party.winners?.includes(member.player.id) && <Icon name="crown" />}
          <PlayerName player={member.player} />
          {member.gone && <span class="gone">{goneLabel(member)}</span>}
          <div class="step">
            <strong>{number(member.rank ?? 0)}</strong>
            <span>{scoreText(party, member)}</span>
          </div>
        </li>
      ))}
    </ol>
  );
}
