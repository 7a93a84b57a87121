/** A review shows two boards at most. Of a race of many, those are one chosen seat and the best other. */

import { navigate } from "../../platform/app/router.jsx";
import { me } from "../../platform/app/session.js";
import { getAnalysis } from "../../platform/net/api.js";
import { ordinal } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";

/** @import { GameRecord } from "../../platform/net/replies.js" */

/** @param {GameRecord} record */
const byPlace = ({ seats }) =>
  [...seats.keys()].sort((a, b) => (seats[a].place ?? 0) - (seats[b].place ?? 0));

/** The reader's seat, or -1. @param {GameRecord} record */
export const ownSeat = ({ seats }) =>
  seats.findIndex(({ player, ghost }) => player && !ghost && player.id === me().player?.id);

/** The seats to show. Of many, the chosen one comes first: by default, the reader's. @param {GameRecord} record @param {string | null} asked */
export function pairOf(record, asked) {
  const seats = [...record.seats.keys()];
  if (seats.length <= 2) return seats;
  const order = byPlace(record);
  const chosen = seats.find((seat) => String(seat) === asked) ?? seats[ownSeat(record)] ?? order[0];
  return [chosen, order[Number(order[0] === chosen)]];
}

/** The record, as if only these seats had raced. @param {GameRecord} record @param {number[]} pair @returns {GameRecord} */
export function narrowed(record, pair) {
  const winner = pair.indexOf(record.result.winner ?? -1);
  const result = { ...record.result, winner: winner < 0 ? null : winner };
  return { ...record, result, seats: pair.map((seat) => record.seats[seat]) };
}

/** The analysis that goes with the narrowed record. @param {GameRecord} record @param {number[]} pair */
export async function analysisOf({ race, seats }, pair) {
  if (seats.length <= 2) return getAnalysis(race);
  const own = await getAnalysis(race, pair[0]);
  const other = await getAnalysis(race, pair[1]);
  return { ...own, seats: [own.seats[pair[0]], other.seats[pair[1]]] };
}

/** @param {{record: GameRecord, chosen: number}} props */
export const SeatPicker = ({ record, chosen }) => (
  <select
    class="button"
    aria-label={t("review-whose-game")}
    value={chosen}
    onChange={({ currentTarget }) => navigate(`?seat=${currentTarget.value}`, { replace: true })}
  >
    {byPlace(record).map((seat) => (
      <option value={seat}>
        {t("review-placed", {
          place: ordinal(record.seats[seat].place ?? 0),
          racer: racerName(record.seats[seat]),
        })}
      </option>
    ))}
  </select>
);
