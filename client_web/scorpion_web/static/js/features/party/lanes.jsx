/** People in order, each with a bar. A lane glides to its new position when the order changes. */

import { fieldOf, hasResigned, hasSolved } from "../../game/table/field.js";
import { number, percent } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { PlayerName } from "../../platform/ui/parts.jsx";

/**
 * @import { Player, Race } from "../../platform/net/protocol.js"
 * @import { Position } from "../../game/table/field.js"
 * @typedef {{key: number | string, place: string, player: Player | null, share: number, figure: string, look: string}} Lane
 *   The viewer's own has no `player`.
 */

/** @param {{lanes: Lane[], columns?: number, onPick?: (seat: number) => void}} props `onPick` makes each lane a button. */
export function Lanes({ lanes, columns = 1, onPick }) {
  const depth = Math.ceil(lanes.length / columns);
  const Row = onPick ? "button" : "div";
  const rows = lanes.map(({ key, place, player, share, figure, look }, index) => (
    <Row
      key={key}
      class={`lane ${look}`}
      style={{ "--row": index % depth, "--column": Math.floor(index / depth), "--percent": share }}
      onClick={onPick && (() => onPick(Number(key)))}
    >
      <span class="place">{place}</span>{" "}
      {player ? <PlayerName player={player} /> : <span class="player">{t("table-you")}</span>}{" "}
      <span class="figure">{figure}</span>
    </Row>
  ));
  // An element that is moved in the document does not glide, so they keep one order there.
  return (
    <div class="lanes" style={{ "--rows": depth, "--columns": columns }}>
      {rows.sort((one, other) => (one.key < other.key ? -1 : 1))}
    </div>
  );
}

/** A round's seats, by the best progress that places them. @param {Race} race @param {Position[]} [positions] @param {number[]} [watched] @returns {Lane[]} */
export function lanesOf(race, positions = fieldOf(race), watched = []) {
  return positions.map(({ seat, place, isShared }) => {
    const state = race.seats[seat];
    const isAway = state.away_ms !== null && state.place === null;
    const idle = hasResigned(race, state) ? "party-lane-resigned" : isAway && "table-offline";
    const word = hasSolved(state) ? "party-lane-solved" : idle;
    const looks = [
      seat === race.you && "own",
      place === 1 && !isShared && "leading",
      watched.includes(seat) && "watched",
      word && (hasSolved(state) ? "solved" : "idle"),
    ];
    return {
      key: seat,
      place: `${isShared ? "=" : ""}${number(place)}`,
      player: seat === race.you ? null : state.player,
      share: state.best,
      figure: word ? t(word) : percent(state.best),
      look: looks.filter(Boolean).join(" "),
    };
  });
}
