/** The people whom the player has met, with the score. */

import { get } from "../../platform/net/api.js";
import { t } from "../../platform/text/text.js";
import { LinkRow, Panel, PlayerName } from "../../platform/ui/parts.jsx";
import { ChallengeButton } from "../rivals/challenge-button.jsx";
import { useRivalry } from "../rivals/loading.js";
import { ShortList } from "./short-list.jsx";

/** @import { Rival } from "../../platform/net/replies.js" */

/** @param {{place: import("../../platform/app/places.js").Place}} props */
export function Rivals({ place }) {
  const rivals = useRivalry((own) => get("me/rivals", {}, own)).value?.rivals;
  if (!rivals?.length) return null;
  return (
    <Panel title={t("rivals-title")}>
      <ShortList rows={rivals.map(row)} place={place} name="rivals" />
    </Panel>
  );
}

/** @param {Rival} rival */
function row({ player, wins, losses, online }) {
  const detail = [
    t("rivals-score", { wins, losses }),
    online && [" ", <span class="online">{t("rivals-online")}</span>],
  ];
  return (
    <LinkRow
      key={player.id}
      href={`/player/${player.id}`}
      title={<PlayerName player={player} />}
      detail={detail}
    >
      <ChallengeButton player={player} look="small" />
    </LinkRow>
  );
}
