/** The people whom the player has met, with the score and whose turn it is. */

import { get } from "../../platform/net/api.js";
import { dotted } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { Link } from "../../platform/ui/controls.jsx";
import { LinkRow, Panel, PlayerName } from "../../platform/ui/parts.jsx";
import { ChallengeButton } from "../rivals/challenge-button.jsx";
import { useRivalry } from "../rivals/loading.js";
import { ShortList } from "./short-list.jsx";

/** @import { Http, Rival } from "../../platform/net/replies.js" */

/** @param {{place: import("../../platform/app/places.js").Place}} props */
export function Rivals({ place }) {
  const { value } = useRivalry(async (own) => {
    const { rivals } = await get("me/rivals", {}, own);
    const { contests } = rivals.length ? await get("me/contests", {}, own) : { contests: [] };
    return rivals.map((rival) => ({ rival, turn: turnAgainst(rival, contests) }));
  });
  if (!value?.length) return null;
  const due = (/** @type {(typeof value)[0]} */ { turn }) => Number(turn?.isOwn ?? false);
  const rows = [...value]
    .sort((one, other) => due(other) - due(one))
    .map(({ rival, turn }) => row(rival, turn));
  return (
    <Panel title={t("rivals-title")}>
      <ShortList rows={rows} place={place} name="rivals" />
    </Panel>
  );
}

/** Of several contests between the two, one that waits for the player comes first. @param {Rival} rival @param {Http["Contest"][]} contests */
function turnAgainst({ player: { id } }, contests) {
  const turns = contests
    .filter(({ size, entrants }) => size === 2 && entrants.some(({ player }) => player.id === id))
    .map(({ contest, entrants }) => ({
      path: `/contest/${contest}`,
      isOwn: entrants.some(({ player, state }) => player.id !== id && state !== "done"),
    }));
  return turns.find(({ isOwn }) => isOwn) ?? turns.at(0);
}

/** @param {Rival} rival @param {ReturnType<typeof turnAgainst>} turn */
function row({ player, wins, losses, online }, turn) {
  const detail = [
    dotted(
      t("rivals-score", { wins, losses }),
      turn && t(turn.isOwn ? "rivals-your-turn" : "rivals-their-turn"),
    ),
    online && [" ", <span class="online">{t("rivals-online")}</span>],
  ];
  return (
    <LinkRow
      key={player.id}
      href={`/player/${player.id}`}
      title={<PlayerName player={player} />}
      detail={detail}
    >
      {turn && (turn.isOwn || !online) ? (
        <Link href={turn.path} look="small">
          {t(turn.isOwn ? "rivals-play" : "rivals-view")}
        </Link>
      ) : (
        <ChallengeButton player={player} look="small" />
      )}
    </LinkRow>
  );
}
