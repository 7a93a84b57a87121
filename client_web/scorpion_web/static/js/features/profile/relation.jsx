/** On another player's page: the score between the two, and what the visitor can do about them. */

import { t } from "../../platform/text/text.js";
import { Actions } from "../../platform/ui/controls.jsx";
import { Badge } from "../../platform/ui/parts.jsx";
import { BlockButton } from "../rivals/blocks.jsx";
import { ChallengeButton } from "../rivals/challenge-button.jsx";
import { scoreText, useRelation } from "../rivals/score.jsx";

/** @param {{player: import("../../platform/net/protocol.js").Player}} props */
export function Relation({ player }) {
  const { value, reload } = useRelation(player);
  if (!value) return null;
  const { rival, blocked } = value;
  return (
    <div class="heading-row wraps">
      <p>
        <strong>{rival ? scoreText(rival) : blocked && t("blocks-is-blocked")}</strong>{" "}
        {rival?.online && <Badge tone="good">{t("rivals-online")}</Badge>}
      </p>
      <Actions>
        {rival && <ChallengeButton player={player} look="small primary" />}
        <BlockButton player={player} blocked={blocked} onChange={reload} />
      </Actions>
    </div>
  );
}
